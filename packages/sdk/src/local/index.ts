export { decrypt, encrypt } from './cipher.ts';
export { askDaemon, connectToDaemon, MAX_SOCKET_PATH_BYTES } from './connection.ts';
export { type DaemonFile, readDaemonFile, writeDaemonFile } from './daemon-file.ts';
export { daemonEnvironment } from './environment.ts';
export {
  type AskAboutServers,
  type GatewayExchanges,
  type GatewayRun,
  type GatewayVerb,
  gatewayLink,
  type ServerDecision,
  type ServerReport,
} from './gateway.ts';
export {
  ACCOUNT_HOME,
  type HookTarget,
  hookClientCommand,
  hookWords,
  requestedTarget,
  targetFrom,
  targetWords,
} from './hook-client.ts';
export { createKeyFile } from './key-file.ts';
export { createStateFolder, SOCKET_NAME, type StateLayout, stateLayout } from './layout.ts';
export {
  type DaemonStatus,
  daemonStatus,
  LOST_ELECTION,
  type RunningDaemon,
  startDaemon,
  stopDaemon,
} from './lifecycle.ts';
export {
  decodeRequest,
  encodeReply,
  encodeRequest,
  failureReply,
  frameReader,
  HEARTBEAT,
  HOOK_DEADLINE_SECONDS,
  type HookMode,
  MAX_PAYLOAD_BYTES,
  NO_ANSWER_MESSAGE,
  PROTOCOL_VERSION,
  type Reply,
  type Request,
  SELF_TEST_SESSION,
  UNCHECKED_OUTPUT_MESSAGE,
} from './protocol.ts';
export { claimStorage, refuseNewerStorage, STORAGE_VERSION } from './storage-version.ts';
