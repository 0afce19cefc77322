import { homedir } from 'node:os';
import { compileLayer, type Policy, type PolicyDocument } from '@checkrein/hooks-core';
import { parsePolicy } from '@checkrein/hooks-core/policy';
import { PolicyError } from '../governed/errors.ts';

/** What a policy file holds, as an object or as YAML text. */
export type PolicySource = PolicyDocument | string;

/** @throws {PolicyError} */
export function policyFrom(source: PolicySource | undefined, place = { home: homedir(), cwd: process.cwd() }): Policy {
  if (source === undefined) return [];
  const isText = typeof source === 'string';
  const parsed = parsePolicy(isText ? source : JSON.stringify(source), place);
  if ('document' in parsed) return [compileLayer(parsed.document, { name: 'user', trusted: true })];
  throw new PolicyError(parsed.problems.map(({ line, message }) => (isText ? `Line ${line}: ${message}` : message)));
}
