export { SERVER_INFO } from './server/server-info.ts';
