import { type AskAboutServers, gatewayLink, stateLayout } from '@checkrein/sdk/local';
import { localDaemon } from '../access/local-daemon.ts';
import type { Context } from '../context.ts';

export const daemonLink = (context: Context): AskAboutServers =>
  gatewayLink(stateLayout(context.home), () => localDaemon(context));
