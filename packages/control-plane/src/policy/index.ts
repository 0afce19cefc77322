export type { PolicySource } from './policy-file.ts';
export { type LoadedPolicy, PolicyStore } from './policy-store.ts';
