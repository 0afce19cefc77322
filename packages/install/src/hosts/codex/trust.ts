// Codex runs a hook only while the user's config.toml holds its hash, under a key made of its file and position.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { ConfigFile } from '../../config/config-file.ts';
import { aboutFile, readText } from '../../config/text-file.ts';
import { appendTable, removeTable, renameTable, tablesIn, tomlValue } from '../../config/toml-text.ts';
import { namesHookProgram } from '../../pin/hook-program.ts';
import { valueAt } from '../value-at.ts';
import { handlersIn, type PlacedHandler } from './hooks-file.ts';

const STATE = ['hooks', 'state'];
const DEFAULT_TIMEOUT_SECONDS = 600;

const snakeCase = (event: string) => event.replace(/\B[A-Z]/g, '_$&').toLowerCase();
const isOurs = ({ handler }: PlacedHandler) => namesHookProgram(JSON.stringify(handler));

/** Codex hashes compact JSON with sorted keys. */
function hashOf({ event, matcher, handler }: PlacedHandler): string {
  const { command, onFailure, timeout = DEFAULT_TIMEOUT_SECONDS, type } = handler;
  const form = { event_name: snakeCase(event), hooks: [{ async: false, command, onFailure, timeout, type }], matcher };
  return `sha256:${createHash('sha256').update(JSON.stringify(form)).digest('hex')}`;
}

const realFolder = (folder: string): string =>
  existsSync(folder) ? realpathSync(folder) : join(realFolder(dirname(folder)), basename(folder));

/** Codex follows links in the folder's path only when CODEX_HOME names it, so both spellings get a key. */
function keysOf(hooksPath: string, { event, position }: PlacedHandler): string[] {
  const paths = new Set([hooksPath, join(realFolder(dirname(hooksPath)), basename(hooksPath))]);
  return [...paths].map((path) => `${path}:${snakeCase(event)}:${position}`);
}

const hashesByKey = (hooksPath: string, hooksText: string) =>
  new Map(
    handlersIn(hooksText)
      .filter(isOurs)
      .flatMap((ours) => keysOf(hooksPath, ours).map((key) => [key, hashOf(ours)] as const)),
  );

/** Taking a hook of ours out moves those behind it, and the user's trust in them has to move along. */
function movedKeys(hooksPath: string, before: string, after: string): Map<string, string | undefined> {
  const theirKeys = (text: string) =>
    handlersIn(text).flatMap((placed) => (isOurs(placed) ? [] : keysOf(hooksPath, placed)));
  const newKeys = theirKeys(after);
  return new Map(theirKeys(before).map((key, index) => [key, newKeys[index]]));
}

function isTrusted(config: unknown, key: string, hash: string): boolean {
  const state = valueAt(config, ...STATE, key);
  return valueAt(state, 'trusted_hash') === hash && valueAt(state, 'enabled') !== false;
}

/** The text of config.toml for a hooks file that changes from `before` to `after`. */
function followHooks(original: string, hooksPath: string, before: string, after: string): string {
  const config = tomlValue(original);
  const [installed, wanted] = [hashesByKey(hooksPath, before), hashesByKey(hooksPath, after)];
  const moved = movedKeys(hooksPath, before, after);
  const taken = new Set([...wanted.keys(), ...moved.values()]);
  const missing = new Map([...wanted].filter(([key, hash]) => !isTrusted(config, key, hash)));

  let text = original;
  // From the end, so that an edit moves none of the tables that are still to come.
  for (const table of tablesIn(original).reverse()) {
    const [section, part, key, deeper] = table.resolvedKey;
    if (section !== STATE[0] || part !== STATE[1] || typeof key !== 'string' || deeper !== undefined) continue;
    if (wanted.has(key) && !missing.has(key)) continue;
    const newKey = moved.get(key);
    const hash = valueAt(config, ...STATE, key, 'trusted_hash');
    const wasOurs =
      (newKey !== undefined || installed.has(key)) && [...installed.values()].some((ours) => ours === hash);
    if (wasOurs || (newKey === undefined && (taken.has(key) || installed.has(key)))) text = removeTable(text, table);
    else if (newKey !== undefined && newKey !== key) text = renameTable(text, table, [...STATE, newKey]);
  }
  for (const [key, hash] of missing) text = appendTable(text, [...STATE, key], `trusted_hash = "${hash}"`);
  return text;
}

/** The user's config.toml, with trust in our own hooks in `hooks` and in no others. */
export function trustFile(path: string, hooks: ConfigFile): ConfigFile {
  function follow(text: string, change: (hooksText: string) => string | undefined): string {
    const before = readText(hooks.path) ?? '';
    return followHooks(text, hooks.path, before, aboutFile(hooks.path, () => change(before)) ?? '');
  }
  return {
    path,
    consent: `Codex runs only hooks that you trust. The change to ${path} records that trust for Checkrein's own hooks, in place of your review in Codex.`,
    withGuard: (text = '') => follow(text, hooks.withGuard),
    withoutGuard: (text) => follow(text, hooks.withoutGuard),
  };
}

/** Whether Codex would run each of our hooks as it stands in the file. */
export const trustsOurHooks = (config: unknown, hooksPath: string): boolean =>
  [...hashesByKey(hooksPath, readText(hooksPath) ?? '')].every(([key, hash]) => isTrusted(config, key, hash));
