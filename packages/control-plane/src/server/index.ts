export type { BackupReport, RestoreReport } from '../backup/backup-folder.ts';
export { backUpMachine, restoreMachine } from '../backup/machine.ts';
export { backUpServer, moveToPostgres, restoreServer } from '../backup/server.ts';
export { runServer } from './run.ts';
export { type Server, type ServerOptions, startServer } from './server.ts';
