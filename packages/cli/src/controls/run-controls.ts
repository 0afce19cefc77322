import { controlsHere, haltHere } from '@checkrein/control-plane';
import { describeScope, PRESETS } from '@checkrein/hooks-core';
import { daemonStatus, stateLayout } from '@checkrein/sdk/local';
import { type ControlScope, type ControlsInForce, haltRequestSchema, presetRequestSchema } from '@checkrein/sdk/wire';
import { UsageError } from 'clipanion';
import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { localTime } from '../ledger/entry.ts';
import { jsonLine, printable } from '../report/printable.ts';

type Options = AdminOptions & ControlScope;

const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600 };
const MAX_PAUSE_SECONDS = 86_400;
const HALT_TIMEOUT_MS = 2000;

const scopeOf = ({ agent, session }: Options): ControlScope => ({ agent, session });
const isLocal = ({ env }: Context, { url }: Options) => !url && !env.CHECKREIN_URL;

function show({ stdout }: Context, { json }: Options, controls: ControlsInForce): void {
  const { halts, pauses, presets } = controls;
  const hasOwn = presets.some(({ agent, session }) => !agent && !session);
  const lines = [
    ...halts.map(
      (halt) =>
        `Halted: ${describeScope(halt)}, until ${halt.team ? 'the team lifts it' : '"checkrein resume"'}${halt.reason ? ` (${halt.reason})` : ''}`,
    ),
    ...pauses.map((pause) => `Asks are lifted for ${describeScope(pause)} until ${localTime(pause.until)}`),
    ...(halts.length + pauses.length === 0 ? ['Nothing is halted or paused.'] : []),
    ...[...(hasOwn ? [] : [{ preset: 'seatbelt' } as const]), ...presets].map(
      ({ preset, ...scope }) => `Preset for ${describeScope(scope)}: ${preset}. ${PRESETS[preset]}`,
    ),
  ];
  stdout.write(json ? jsonLine(controls) : `${lines.map(printable).join('\n')}\n`);
}

export async function runPreset(context: Context, options: Options & { name?: string }): Promise<void> {
  const name = options.name?.toLowerCase() ?? 'show';
  if (name === 'show' || name === 'list') {
    const controls = isLocal(context, options)
      ? controlsHere(stateLayout(context.home))
      : await (await adminClient(context, options)).controls.get();
    return show(context, options, controls);
  }
  const { data: preset } = presetRequestSchema.shape.preset.safeParse(name === 'inherit' ? null : name);
  if (preset === undefined)
    throw new UsageError(`there is no preset "${name}". Use ${Object.keys(PRESETS).join(', ')} or inherit.`);
  const { controls } = await adminClient(context, options);
  show(context, options, await controls.setPreset({ ...scopeOf(options), preset }));
}

export async function runHalt(context: Context, options: Options & { kill?: boolean; reason?: string }): Promise<void> {
  const { data: request, error } = haltRequestSchema.safeParse({
    ...scopeOf(options),
    kill: options.kill,
    reason: options.reason,
  });
  if (error) throw new UsageError(error.issues.map(({ path, message }) => `--${path.join()}: ${message}`).join('; '));
  const send = async () =>
    (await adminClient(context, options)).controls.halt(request, { timeoutMs: HALT_TIMEOUT_MS, maxRetries: 0 });
  if (!isLocal(context, options))
    return show(context, options, await (await adminClient(context, options)).controls.halt(request));
  const layout = stateLayout(context.home);
  const isRunning = (await daemonStatus(layout)).state === 'running';
  if (!(isRunning && (await send().catch(() => false)))) haltHere(layout, request);
  show(context, options, controlsHere(layout));
}

export async function runPause(context: Context, options: Options & { duration: string }): Promise<void> {
  const parts = /^(?:\d+[smh])+$/i.test(options.duration) ? options.duration.toLowerCase().matchAll(/(\d+)(\w)/g) : [];
  const seconds = [...parts].reduce((sum, [, count, unit = '']) => sum + Number(count) * (SECONDS[unit] ?? 0), 0);
  if (seconds < 1 || seconds > MAX_PAUSE_SECONDS)
    throw new UsageError('give a time from 1s to 24h, such as 15m or 1h30m.');
  const { controls } = await adminClient(context, options);
  show(context, options, await controls.pause({ ...scopeOf(options), seconds }));
}

export async function runResume(context: Context, options: Options): Promise<void> {
  const { controls } = await adminClient(context, options);
  show(context, options, await controls.resume(scopeOf(options)));
}
