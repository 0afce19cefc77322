import type { Judgement } from '../decision/decide.ts';
import type { Install } from '../effects/install.ts';
import type { Operation } from '../effects/operation.ts';
import { display } from '../effects/value.ts';
import { type Candidate, candidatesOf, type Scene } from './candidates.ts';
import { isDownload } from './downloads.ts';
import { nearMissOf } from './near-miss.ts';

/** What a registry says of a name. An `established` package has had many releases, over more than a year. */
export type Standing = 'missing' | 'present' | 'established';

export interface Question {
  ecosystem: Install['ecosystem'];
  name: string;
  /** Whether it matters if the package is established, which takes a larger answer. */
  withHistory: boolean;
}

export interface Inquiry {
  variables: Scene['variables'];
  /** Rejects where the registry gives no answer. Without it, only near misses are found. */
  lookUp?(question: Question): Promise<Standing | undefined>;
}

export interface Slopcheck {
  judgement: Judgement;
  /** The names that the registry gave no answer on, and the lists of names that could not be read. */
  unchecked: { name: string; why: string }[];
}

const MAX_NAMES = 500;
const MAX_INSTALLS = 200;
const MAX_SHOWN = 10;
const UNREAD = 'it does not parse, or is no text file of at most 1 MB that can be read before the call runs';

const listOf = (names: string[]) =>
  names.slice(0, MAX_SHOWN).join(', ') + (names.length > MAX_SHOWN ? ` and ${names.length - MAX_SHOWN} more` : '');

/** Decides a call again if it installs a package that does not exist, or one that is named like a popular one. */
export async function slopcheck(judged: Judgement, { variables, lookUp }: Inquiry): Promise<Slopcheck> {
  const { effects, situation } = judged;
  const scene = { world: situation.world, effects, variables };
  const candidates = new Map<string, Candidate>();
  const downloads = effects.filter((effect) => isDownload(effect, scene.world));
  const installs = [...new Map(downloads.map((one) => [JSON.stringify({ ...one, span: undefined }), one])).values()];
  const unread = new Set<string>();
  for (const install of installs.slice(0, MAX_INSTALLS)) {
    const found = await candidatesOf(install, scene);
    for (const one of found.candidates) candidates.set(`${install.ecosystem} ${one.name}`, one);
    for (const path of found.unread) unread.add(display(path));
  }

  const unchecked = [...unread].slice(0, MAX_SHOWN).map((name) => ({ name, why: UNREAD }));
  for (const { specs } of installs.slice(MAX_INSTALLS, MAX_INSTALLS + MAX_SHOWN))
    unchecked.push({ name: display(specs.join(' ')), why: `the call has more than ${MAX_INSTALLS} installs` });
  const examine = async ({ name, install, withheld }: Candidate, place: number) => {
    const { ecosystem } = install;
    const meant = place < MAX_NAMES ? nearMissOf(ecosystem, name) : undefined;
    let standing: Standing | undefined;
    try {
      if (place >= MAX_NAMES) throw new Error(`the call installs more than ${MAX_NAMES} unfamiliar packages`);
      if (!withheld) standing = await lookUp?.({ ecosystem, name, withHistory: meant !== undefined });
    } catch (error) {
      unchecked.push({ name, why: error instanceof Error ? error.message : String(error) });
    }
    const isLookalike = meant !== undefined && standing !== 'established';
    const doubt: Operation | false = standing === 'missing' ? 'install-unknown' : isLookalike && 'install-lookalike';
    return { install, doubt, label: meant ? `${name} (did you mean ${meant}?)` : name };
  };
  const examined = await Promise.all([...candidates.values()].map(examine));

  let judgement = judged;
  for (const operation of ['install-unknown', 'install-lookalike'] as const) {
    const doubted = examined.filter(({ doubt }) => doubt === operation);
    if (!doubted[0]) continue;
    const { site, span, script } = doubted[0].install;
    const subject = listOf(doubted.map(({ label }) => label));
    judgement = judgement.also({ kind: 'operation', operation, subject, site, span, script });
  }
  return { judgement, unchecked };
}
