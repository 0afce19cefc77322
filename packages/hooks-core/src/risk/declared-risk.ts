import type { Intent } from '../call/call.ts';

const BASE_SCORES = new Map(
  Object.entries({
    security: 80,
    deploy: 75,
    migrate: 70,
    apply: 60,
    sync: 40,
    api: 35,
    config: 30,
    cleanup: 30,
    build: 25,
    post: 25,
    test: 15,
    message: 15,
    monitor: 10,
    alert: 10,
    calendar: 10,
    research: 10,
    review: 10,
  }),
);
const OTHER_TYPES = 20;

const SYSTEMS = [
  { delta: 10, names: ['production', 'database', 'postgres', 'neon', 'redis'] },
  { delta: 5, names: ['filesystem', 'shell'] },
];

/** A goal is prose, so its wording is all there is to go by. */
const GOAL_WORDING = [
  {
    factor: 'goal:destructive-pattern',
    delta: 20,
    pattern:
      /\b(?:rm\s+-(?:rf|fr)|drop\s+table|delete\s+from|truncate|format\s+(?:[a-z]:|(?:the\s+)?(?:disk|drive))|wipe)/i,
  },
  { factor: 'goal:deployment-pattern', delta: 10, pattern: /\b(?:push|deploy|release|ship|migrate)\b/i },
  { factor: 'goal:secret-pattern', delta: 15, pattern: /\b(?:secret|credential|password|token|key)s?\b|\.env\b/i },
];

export interface Modifier {
  factor: string;
  delta: number;
}

export const baseScore = (type: string): number => BASE_SCORES.get(type) ?? OTHER_TYPES;

export function declaredModifiers({ reversible, systems = [], goal = '' }: Intent): Modifier[] {
  return [
    ...(reversible === false ? [{ factor: 'irreversible', delta: 15 }] : []),
    ...SYSTEMS.flatMap(({ delta, names }) => {
      const name = systems.map((system) => system.toLowerCase()).find((system) => names.includes(system));
      return name ? [{ factor: `systems:${name}`, delta }] : [];
    }),
    ...GOAL_WORDING.filter(({ pattern }) => pattern.test(goal)).map(({ factor, delta }) => ({ factor, delta })),
  ];
}
