export { type ParsedPolicy, type PolicyProblem, parsePolicy } from './file/parse-policy.ts';
