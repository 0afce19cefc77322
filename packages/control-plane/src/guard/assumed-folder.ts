import { posix } from 'node:path';
import type { Action } from '@checkrein/hooks-core';

const UNKNOWN_PROJECT = '/workspace';
/** Where projects are kept: a folder in a home that is not hidden or special, or a container's usual one. */
const PROJECT =
  /^\/(?:(?:home|Users)\/[^/]+\/(?:(?:Desktop|Documents)\/)?(?!(?:Applications|Desktop|Documents|Downloads|Library|Movies|Music|Pictures|Videos|bin|snap)\/)[^./][^/]*|app|code|project|repo|usr\/src\/app|workspaces\/[^/]+)(?=\/)/i;

/**
 * The project of a call that names no folder, as DashClaw's clients never do. They name files by absolute paths,
 * each of which would otherwise be outside the project.
 */
export function assumedFolder(action: Action): string {
  return (action.kind === 'write' && PROJECT.exec(posix.normalize(action.path))?.[0]) || UNKNOWN_PROJECT;
}
