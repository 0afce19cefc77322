import { findSecrets } from '@checkrein/hooks-core';
import { INCOGNITO_PREFIX, isIncognito } from '@checkrein/sdk/acts';
import { sha256 } from './chain.ts';

const MAX_SEARCHED = 4096;

/** An id that may be stored. One that holds a secret gets a stand-in, which unlike a marker still tells ids apart. */
export function standInFor(id: string): string {
  if (findSecrets(id.slice(0, MAX_SEARCHED)).length === 0) return id;
  return `${isIncognito(id) ? INCOGNITO_PREFIX : ''}redacted-${sha256(id).slice(0, 24)}`;
}

/** The fields of a request that hold ids of the caller's choice. */
const CHOSEN_ID =
  /^(?:(?:agent|session|subagent|swarm|action|parent_action|assumption|attempt|task|claude_session)_ids?|id|agent|agent_name|session|job|(?:idempotency|openclaw_session)_key|(?:lead|from|to)_agent)$/;

/** Applied alike to paths, queries and bodies, so that a look-up by such an id still finds its record. */
export function withStandIns<Fields>(fields: Fields): Fields {
  if (typeof fields !== 'object' || fields === null) return fields;
  const stand = (id: unknown) => (typeof id === 'string' ? standInFor(id) : id);
  for (const [name, value] of Object.entries(fields)) {
    if (CHOSEN_ID.test(name)) Reflect.set(fields, name, Array.isArray(value) ? value.map(stand) : stand(value));
  }
  return fields;
}
