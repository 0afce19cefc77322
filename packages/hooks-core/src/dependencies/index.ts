export { type Advisory, findingOf, isMalware, type Vulnerability, vulnerabilitiesOf } from './advisory.ts';
export type { Dependency } from './dependency.ts';
export { isLockfile, readLockfile } from './lockfiles/lockfile.ts';
export { purlOf, sbomOf } from './sbom.ts';
