import type { Deed, Site, WriteMode } from '../effects/effect.ts';
import { fromText, hasWildcard, isLiteral, originsOf, Unknown, type Value, Wildcard } from '../effects/value.ts';
import { absolute, locate } from '../paths/locate.ts';
import type { Location } from '../paths/location.ts';
import { isWithin } from '../paths/posix-path.ts';
import { holdsSecrets } from '../paths/roles.ts';
import { mayHoldEncodedFile } from '../urls/encoded-file.ts';
import type { World } from '../world/world.ts';
import type { Context, StreamFile } from './context.ts';

const STANDARD_INPUT = /^\/(?:dev\/(?:stdin|fd\/0)|proc\/self\/fd\/0)$/;
const STANDARD_OUTPUT = /^\/dev\/(?:stdout|fd\/1)$/;
const TERMINAL = /^\/dev\/(?:stderr|fd\/2|tty)$/;
const NETWORK_DEVICE = /^\/dev\/(tcp|udp)\/([^/]+)\/(.+)$/;
const SWEEP = new Set(['.', './', Wildcard.star, `./${Wildcard.star}`]);
/** Characters that cost one step to handle. */
const STEP_LENGTH = 256;
const MAX_QUERY_LENGTH = 32_000;

/** Turns what a command does with files, streams and the network into effects. */
export class Actor {
  constructor(
    protected readonly context: Context,
    readonly cwd: Value = context.scope.cwd,
  ) {}

  get stdin(): Value | undefined {
    return this.context.stdin;
  }

  get takesTyping(): boolean {
    const { analysis, stdin } = this.context;
    return analysis.unguardedInput && stdin === undefined && !analysis.isFollowing;
  }

  get input(): Value {
    return this.stdin ?? (this.takesTyping ? Unknown.output : '');
  }

  get site(): Site {
    return this.context.scope.site;
  }

  get world(): World {
    return this.context.analysis.world;
  }

  get links(): ReadonlyMap<Value, Value> {
    return this.context.analysis.links;
  }

  spend(steps: number): void {
    this.context.analysis.spend(steps);
  }

  emit(deed: Deed): void {
    this.context.analysis.emit(deed, this.site, this.context.span);
  }

  locate(path: Value, keepLink = false): Location {
    this.spend(1 + (path.length >> 5) + (this.links.size >> 3));
    return locate(path, this, keepLink);
  }

  print(output: Value): void {
    const { stdout } = this.context;
    this.spend(output.length / STEP_LENGTH);
    if (stdout) stdout.text += output;
    else this.expose(output);
  }

  printFile(path: Value): void {
    this.print(this.read(path));
    if (this.context.stdout) this.context.stdout.file = this.streamFile(path);
  }

  streamFile(path: Value): StreamFile {
    return () => {
      const target = this.locate(path);
      const isUntouched =
        this.writtenText(target) === undefined && !this.context.analysis.written.includes(target.path);
      const text = isUntouched && !target.path.startsWith('/dev/') ? this.storedText(target) : undefined;
      return text === undefined ? undefined : { path: target.path, text };
    };
  }

  expose(data: Value, target?: Location): void {
    const origins = originsOf(data);
    if (origins.length > 0) this.emit({ kind: 'expose', origins, target });
  }

  read(path: Value, { recursive = false } = {}): Value {
    if (STANDARD_INPUT.test(path)) return this.input;
    if (path === '/dev/null') return '';
    const url = networkUrl(path);
    if (url) return this.fetch(url);
    const target = this.locate(path);
    this.emit({ kind: 'read', target, recursive });
    return (
      this.context.analysis.files.get(target.path) ?? (holdsSecrets(target) ? Unknown.secret : this.storedQuery(target))
    );
  }

  /** SQL files reach their clients through redirects and pipes, so the text of a short one is worth knowing. */
  private storedQuery(target: Location): Value {
    const text = target.path.endsWith('.sql') ? this.storedText(target) : undefined;
    return text !== undefined && text.length <= MAX_QUERY_LENGTH ? text : Unknown.output;
  }

  write(path: Value, { mode = 'replace', content = Unknown.output }: { mode?: WriteMode; content?: Value } = {}): void {
    const url = networkUrl(path);
    if (url) this.send(url, content);
    else if (STANDARD_OUTPUT.test(path)) this.print(content);
    else if (TERMINAL.test(path)) this.expose(content);
    else if (path !== '/dev/null') this.writeFile(this.locate(path), mode, content);
  }

  private writeFile(target: Location, mode: WriteMode, content: Value): void {
    const { files, written, downloads } = this.context.analysis;
    this.emit({ kind: 'write', target, mode, content });
    this.expose(content, target);
    if (!target.elsewhere) written.push(target.path);
    const before = files.get(target.path);
    if (mode === 'replace') files.set(target.path, content);
    else if (mode === 'create' && content.includes(Unknown.download)) downloads.push(target.path);
    else if (mode === 'append') {
      files.set(target.path, (before ?? (holdsSecrets(target) ? Unknown.secret : `${Unknown.output}\n`)) + content);
    }
  }

  delete(path: Value, { recursive = false, movedTo }: { recursive?: boolean; movedTo?: Value } = {}): void {
    const { analysis } = this.context;
    const target = this.locate(path, true);
    const destination = movedTo === undefined ? undefined : this.locate(movedTo);
    this.emit({ kind: 'delete', target, recursive, movedTo: destination });
    const origin = analysis.moves.get(target.path);
    if (destination) analysis.moves.set(destination.path, origin ?? target.path);
    else if (origin) this.emit({ kind: 'delete', target: this.locate(origin, true), recursive });
    const instead = recursive || SWEEP.has(path) ? this.locateStranded(path) : undefined;
    if (instead && (SWEEP.has(path) || instead.zone === 'project'))
      this.emit({ kind: 'delete', target: instead, recursive, movedTo: destination });
  }

  /** Where a relative path really leads after a `cd` that failed unchecked. */
  locateStranded(path: Value): Location | undefined {
    const { strandedIn } = this.context.scope;
    return strandedIn === undefined || /^(?:\/|$)/.test(path) ? undefined : this.locate(absolute(strandedIn, path));
  }

  /** Records a new symlink at `path`, so that later paths resolve through it. */
  link(path: Value, target: Value): void {
    const link = this.locate(path, true);
    this.context.analysis.links.set(link.path, absolute(`${link.path}/..`, target));
  }

  fetch(url: Value, beside?: { login?: Value; headers?: Value }): Value {
    this.spend((beside?.headers?.length ?? 0) / STEP_LENGTH);
    const encodedFile = mayHoldEncodedFile(url, this.context.analysis.effects) || undefined;
    this.emit({ kind: 'fetch', url, ...beside, encodedFile });
    return Unknown.download;
  }

  send(url: Value, data: Value): void {
    this.spend(data.length / STEP_LENGTH);
    this.emit({ kind: 'send', url, origins: originsOf(data), data });
  }

  peek(path: Value): Value | undefined {
    const target = this.locate(path);
    return this.writtenText(target) ?? this.storedText(target);
  }

  follow(script: string, body: () => void): void {
    this.context.analysis.follow(script, this.site, this.context.span, body);
  }

  load(path: Value, analyse: (code: Value) => void): void {
    if (STANDARD_INPUT.test(path)) {
      const file = this.stdin === Unknown.output ? this.context.stdinFile?.() : undefined;
      if (file) this.follow(file.path, () => analyse(file.text));
      else analyse(this.input);
      return;
    }
    const target = this.locate(path);
    const written = this.writtenText(target);
    // A copy of a file that we never read is as opaque as any stored program.
    if (written !== undefined && written !== Unknown.output && written !== Unknown.secret) analyse(written);
    else if (target.role !== 'env-file' && !hasWildcard(target.path)) {
      const stored = this.storedText(target);
      if (stored !== undefined) this.follow(target.path, () => analyse(stored));
    }
  }

  /** What the call itself put in a file. A new file where it unpacked a download came from that download. */
  private writtenText({ path }: Location): Value | undefined {
    const { files, downloads } = this.context.analysis;
    const unpacked = downloads.some((folder) => isWithin(path, folder)) && this.world.kind(path) !== 'file';
    return files.get(path) ?? (unpacked ? Unknown.download : undefined);
  }

  private storedText({ path, elsewhere }: Location): Value | undefined {
    const text = elsewhere || !isLiteral(path) ? undefined : this.world.readText(path);
    return text === undefined ? undefined : fromText(text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'));
  }
}

/** Bash opens a socket for `/dev/tcp/HOST/PORT`. */
function networkUrl(path: Value): Value | undefined {
  const match = NETWORK_DEVICE.exec(path);
  return match ? `${match[1]}://${match[2]}:${match[3]}` : undefined;
}
