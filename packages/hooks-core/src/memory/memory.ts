type MemorySource = 'agent' | 'user';
type MemoryPriority = 'low' | 'normal' | 'high' | 'critical';
type MemoryStage = 'candidate' | 'provisional' | 'active';

/** How many sessions must write a memory before it is active. */
export const SIGHTINGS_TO_BE_ACTIVE = 3;

const STAGES: readonly MemoryStage[] = ['candidate', 'provisional'];

/** Two writes are evidence of one memory if they differ only in case, spacing or the last full stop. */
export const gistOf = (content: string): string =>
  content
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[.。]$/, '');

/** `critical` is for what must survive any compaction, so an agent cannot claim it for its own words. */
export const priorityFor = (source: MemorySource, asked: MemoryPriority): MemoryPriority =>
  source === 'agent' && asked === 'critical' ? 'high' : asked;

export const stageOf = (source: MemorySource, sightings: number): MemoryStage =>
  source === 'user' ? 'active' : (STAGES[sightings - 1] ?? 'active');

/** Whose memories an agent reads: its own, and those of the agents above it. */
export const ownersReadBy = (agent: string): string[] =>
  [...agent.matchAll(/[:/]|$/g)].map(({ index }) => agent.slice(0, index));
