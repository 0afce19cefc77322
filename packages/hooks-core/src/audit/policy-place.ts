import { readPolicyYaml } from '../policy/file/policy-yaml.ts';
import { hashOf } from '../session/fingerprint.ts';
import type { Gap, PolicySetup } from './setup.ts';

type Path = (string | number)[];

const lines = new WeakMap<PolicySetup, (path: Path) => number>();

export function placeIn(policy: PolicySetup, path: Path): Pick<Gap, 'location'> {
  const lineOf = lines.get(policy) ?? readPolicyYaml(policy.text ?? '').lineOf;
  lines.set(policy, lineOf);
  return { location: { source: policy.source, line: lineOf(path), part: path.join('.') } };
}

/** Where a gap is, and the value that closes it. Without a value, the entry is removed. */
export function fixedBy(policy: PolicySetup, path: Path, value?: string | number): Pick<Gap, 'location' | 'fix'> {
  const { layer, document } = policy;
  const before = path.reduce<unknown>((inner, key) => (inner as Record<PropertyKey, unknown>)?.[key], document);
  // An id names the entry's content too, so that a stale one removes no other entry that has moved into its place.
  const id = `${layer}:${Math.abs(hashOf(JSON.stringify([path, before]))).toString(36)}`;
  const summary = value === undefined ? `Remove it from ${path[0]}.` : `Set ${path.join('.')} to ${value}.`;
  return { ...placeIn(policy, path), fix: { id, summary, layer, edit: { path, value } } };
}
