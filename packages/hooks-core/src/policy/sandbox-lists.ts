import type { SandboxLists } from '../decision/policy.ts';
import { listOf } from './custom-rule.ts';
import type { CustomRule } from './file/rule-schemas.ts';
import type { PolicyDocument } from './file/schema.ts';

const WHOLE_HOST = /^(?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)+$/i;

/** The `sandbox` key, and each custom rule that denies paths or hosts on no other condition. */
export function sandboxLists({ sandbox = {}, custom = [], rules = {} }: PolicyDocument): SandboxLists {
  const denyingOnly = (...keys: string[]) =>
    custom
      .filter(({ id, decision }) => (rules[id] ?? decision) === 'deny')
      .map(({ match }) => match)
      .filter((match) => Object.keys(match).every((key) => keys.includes(key)));
  const accessOf = ({ access = 'write' }: CustomRule['match']) => [access].flat();
  const deniedPaths = (access: 'read' | 'write') =>
    denyingOnly('paths', 'access').flatMap((match) => (accessOf(match).includes(access) ? listOf(match.paths) : []));
  const deniedHosts = denyingOnly('url').flatMap(({ url }) => listOf(url).filter((host) => WHOLE_HOST.test(host)));
  return {
    writable: listOf(sandbox.writable),
    readOnly: [...listOf(sandbox.readOnly), ...deniedPaths('write')],
    readable: listOf(sandbox.readable),
    unreadable: [...listOf(sandbox.unreadable), ...deniedPaths('read')],
    domains: listOf(sandbox.domains),
    deniedDomains: [...listOf(sandbox.deniedDomains), ...deniedHosts],
  };
}
