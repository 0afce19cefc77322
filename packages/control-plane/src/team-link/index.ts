export { keepDoctorResult } from './doctor-result.ts';
export { linkStamp } from './link-file.ts';
export { connect, disconnect, linkStatus } from './pairing.ts';
export { reportUnguarded } from './report.ts';
export type { LinkStatus } from './status.ts';
export { teamOrigin } from './team-server.ts';
