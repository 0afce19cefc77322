export { activate } from './activate/activate.ts';
export { type ActivateOptions, type ActivationPlan, planActivation } from './activate/plan.ts';
export { diffOf, type FileChange } from './config/file-change.ts';
export { type Diagnosis, type DoctorOptions, diagnose, type HostReport } from './doctor/doctor.ts';
export type { LedgerLookups } from './doctor/self-test.ts';
export type { Host } from './hosts/host.ts';
export { HOSTS } from './hosts/registry.ts';
export type { Site } from './site.ts';
export { planUninstall, type UninstallPlan, uninstall } from './uninstall/uninstall.ts';
