export { editPolicy, type PolicyEdit } from './file/edit-policy.ts';
export { mergePolicy } from './file/merge-policy.ts';
export { type ParsedPolicy, type PolicyProblem, parsePolicy } from './file/parse-policy.ts';
export { testPolicy } from './file/policy-tests.ts';
export { declaredContext, isOrDescendsFrom } from './workspace/call-traits.ts';
export { compileWorkspace, isAimedAt, type WorkspacePolicy } from './workspace/compile-workspace.ts';
export { DECISIONS, parseRules } from './workspace/schema.ts';
