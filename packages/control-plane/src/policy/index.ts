export type { PolicySource } from './policy-file.ts';
export { policiesInCopy } from './policy-source.ts';
export { type LoadedPolicy, PolicyStore } from './policy-store.ts';
export { WorkspacePolicies } from './workspace-policies.ts';
