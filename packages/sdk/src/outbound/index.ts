export { type Allowance, listedHosts, refusalOf } from './destination.ts';
export { OutboundError } from './outbound-error.ts';
export { proxyFor } from './proxy.ts';
export { type OutboundReply, type OutboundRequest, type OutboundSettings, secureFetch } from './secure-fetch.ts';
export { secureSocket } from './secure-socket.ts';
export { authoritiesIn } from './tls.ts';
export { explainTls } from './tls-failures.ts';
