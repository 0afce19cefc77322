import { judge } from '../../decision/judge.ts';
import type { Decision } from '../../decision/verdict.ts';
import { assumedWorld, type Whereabouts } from '../../world/assumed-world.ts';
import { compileLayer } from '../compile-layer.ts';
import { callOfExample } from './example-faults.ts';
import type { PolicyDocument } from './schema.ts';

export interface PolicyTestResult {
  name: string;
  expected: string;
  got: Decision;
  /** The rules that had a say. */
  rules: string[];
  passed: boolean;
}

/** Judges a document's `tests` under that document alone, as if trusted, so that every machine gets one result. */
export function testPolicy(document: PolicyDocument, where: Whereabouts): PolicyTestResult[] {
  const world = assumedWorld(where);
  const policy = [compileLayer(document, { name: 'user', trusted: true })];
  return (document.tests ?? []).map(({ name, call, agent = '', job, expect, rule }) => {
    const judged = { ...callOfExample(call, where.cwd), agent };
    const { decision, findings } = judge(judged, { world, policy, controls: { job } }).verdict;
    const rules = [...new Set(findings.map((finding) => finding.rule))];
    return {
      name: name ?? (typeof call === 'string' ? call : JSON.stringify(call)),
      expected: rule ? `${expect} by ${rule}` : expect,
      got: decision,
      rules,
      passed: decision === expect && (!rule || rules.includes(rule)),
    };
  });
}
