import type { Whereabouts } from '../../world/assumed-world.ts';
import { exampleFaults } from './example-faults.ts';
import type { Fault } from './fault.ts';
import { meaningFaults } from './meaning-faults.ts';
import { type PolicyProblem, readPolicyYaml } from './policy-yaml.ts';
import { privacyFaults } from './privacy-faults.ts';
import { type PolicyDocument, policySchema } from './schema.ts';
import { shapeFaults } from './shape-faults.ts';

export type { PolicyProblem };
export type ParsedPolicy = { document: PolicyDocument } | { problems: PolicyProblem[] };

const MAX_PROBLEMS = 10;

function validate(value: unknown, where: Whereabouts): PolicyDocument | Fault[] {
  const shaped = policySchema.safeParse(value, { reportInput: true });
  if (!shaped.success) return shapeFaults(shaped.error.issues);
  const document = shaped.data;
  const faults = [...meaningFaults(document), ...privacyFaults(document)];
  if (faults.length === 0)
    faults.push(...(document.custom ?? []).flatMap((rule, at) => exampleFaults(rule, at, where)));
  return faults.length > 0 ? faults : document;
}

/** Reads a policy file's text. The examples of its custom rules are judged as if run at `where`. It never throws. */
export function parsePolicy(text: string, where: Whereabouts): ParsedPolicy {
  if (text.includes('\0')) return { problems: [{ line: 1, message: 'The file is not UTF-8 text. Save it as UTF-8.' }] };
  try {
    const { value, problems, lineOf } = readPolicyYaml(text);
    if (problems.length > 0) return { problems };
    const result = validate(value, where);
    if (!Array.isArray(result)) return { document: result };
    return { problems: result.slice(0, MAX_PROBLEMS).map(({ path, message }) => ({ line: lineOf(path), message })) };
  } catch (error) {
    // The YAML library throws on runaway nesting and on aliases that multiply.
    return {
      problems: [{ line: 1, message: `The file cannot be read (${String(error)}). Write its entries out plainly.` }],
    };
  }
}
