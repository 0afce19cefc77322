export { type Audit, auditSetup, fixesIn, withFixes } from './audit.ts';
export type { Fix, PolicySetup, Setup } from './setup.ts';
