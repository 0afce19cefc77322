import type { Question, Standing } from '@checkrein/hooks-core/slopcheck';
import type { OutboundReply, OutboundRequest } from '@checkrein/sdk/outbound';
import { RecentMap } from '@checkrein/sdk/world';
import { MINUTE_MS } from '../storage/times.ts';

type Ecosystem = Question['ecosystem'];

/** For all the look-ups of one call, so that a silent registry delays it by less than a second. */
const WAIT_MS = 850;
const AT_ONCE = 32;
const MAX_CACHED = 5000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** A missing name may be published any minute. */
const KEEP_MS: Record<Standing, number> = { missing: 5 * MINUTE_MS, present: DAY_MS, established: DAY_MS };
const FIRST_PAUSE_MS = MINUTE_MS / 2;
const LONGEST_PAUSE_MS = 10 * MINUTE_MS;
const ESTABLISHED = { releases: 8, ageMs: 365 * DAY_MS };

interface Protocol {
  variable: string;
  origin: string;
  path(name: string): string;
  accept: string;
  /** When each release came out. */
  history(document: never): { releases: number; times: (string | undefined)[] };
}

const PROTOCOLS: Record<Ecosystem, Protocol> = {
  npm: {
    variable: 'CHECKREIN_NPM_URL',
    origin: 'https://registry.npmjs.org',
    path: (name) => `/${name.replace('/', '%2f')}`,
    accept: 'application/json',
    history: ({ versions = {}, time = {} }: { versions?: object; time?: Record<string, string> }) => ({
      releases: Object.keys(versions).length,
      times: Object.keys(versions).map((version) => time[version]),
    }),
  },
  // The simple API in its JSON form: PEP 691, with the versions and upload times of PEP 700.
  PyPI: {
    variable: 'CHECKREIN_PYPI_URL',
    origin: 'https://pypi.org',
    path: (name) => `/simple/${name}/`,
    accept: 'application/vnd.pypi.simple.v1+json',
    history: ({ versions = [], files = [] }: { versions?: string[]; files?: { 'upload-time'?: string }[] }) => ({
      releases: versions.length,
      times: files.map((file) => file['upload-time']),
    }),
  },
};

/** Asks npm and PyPI about names. It remembers answers, and leaves a failing registry alone for a while. */
export class Registries {
  private readonly answers = new RecentMap<string, { standing: Standing; until: number }>(MAX_CACHED);
  private readonly pauses = new Map<string, { until: number; lengthMs: number; why: string }>();

  constructor(
    private readonly fetch: (request: OutboundRequest) => Promise<OutboundReply>,
    private readonly now = Date.now,
    private readonly waitMs = WAIT_MS,
  ) {}

  /** The look-up for one call. `variables` may name a mirror, or `none`. */
  forOneCall(variables: Record<string, string>): (question: Question) => Promise<Standing | undefined> {
    const lanes: Promise<unknown>[] = [];
    let asked = 0;
    let deadline: number | undefined;
    return async (question) => {
      const protocol = PROTOCOLS[question.ecosystem];
      const origin = (variables[protocol.variable] ?? protocol.origin).replace(/\/$/, '');
      if (origin === 'none') return undefined;
      const url = origin + protocol.path(question.name);
      const known = this.answers.get(url);
      if (known && known.until > this.now()) return known.standing;

      deadline ??= performance.now() + this.waitMs;
      const [end, lane, isFirst] = [deadline, asked % AT_ONCE, asked++ < AT_ONCE];
      const ask = () => this.ask(origin, url, question, { timeoutMs: Math.floor(end - performance.now()), isFirst });
      const answer = lanes[lane]?.then(ask, ask) ?? ask();
      lanes[lane] = answer;
      return answer;
    };
  }

  /** A request that had to queue had less time, so its failure says nothing about the registry. */
  private async ask(origin: string, url: string, question: Question, turn: { timeoutMs: number; isFirst: boolean }) {
    const pause = this.pauses.get(origin);
    if (pause && pause.until > this.now()) throw new Error(`the registry failed a moment ago: ${pause.why}`);
    if (turn.timeoutMs <= 0) throw new Error('there was no time left to ask the registry');
    const protocol = PROTOCOLS[question.ecosystem];
    let reply: OutboundReply | undefined;
    try {
      const method = question.withHistory ? 'GET' : 'HEAD';
      reply = await this.fetch({ url, method, headers: { accept: protocol.accept }, timeoutMs: turn.timeoutMs });
      const standing = this.standingOf(reply, protocol, question);
      this.answers.set(url, { standing, until: this.now() + KEEP_MS[standing] });
      if (this.pauses.get(origin) === pause) this.pauses.delete(origin);
      return standing;
    } catch (error) {
      const { kind, message } = error as { kind?: string; message: string };
      if (kind === 'too-large') return 'present';
      if ((turn.isFirst || reply) && this.pauses.get(origin) === pause) {
        const asked = Number(reply?.headers['retry-after']) * 1000 || 0;
        const lengthMs = Math.min(LONGEST_PAUSE_MS, Math.max(asked, pause ? pause.lengthMs * 2 : FIRST_PAUSE_MS));
        this.pauses.set(origin, { until: this.now() + lengthMs, lengthMs, why: message });
      }
      throw error;
    }
  }

  private standingOf(reply: OutboundReply, { history }: Protocol, { withHistory }: Question): Standing {
    if (reply.status === 404 || reply.status === 410) return 'missing';
    if (reply.status !== 200) throw new Error(`the registry answered with status ${reply.status}`);
    if (!withHistory) return 'present';
    const { releases, times } = history(JSON.parse(reply.text) as never);
    const isOld = times.some((time) => this.now() - Date.parse(time ?? '') > ESTABLISHED.ageMs);
    return isOld && releases >= ESTABLISHED.releases ? 'established' : 'present';
  }
}
