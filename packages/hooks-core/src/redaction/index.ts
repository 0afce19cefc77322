// For a program that only redacts, and should not load the rules.
export { createRedactor, findSecrets, redact, type Secret } from './redact.ts';
export type { TextStream } from './span-stream.ts';
