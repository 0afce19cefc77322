import { derivedFrom, hasUnknown, type Value } from '../../effects/value.ts';
import { runJavaScript } from '../../languages/javascript/run-javascript.ts';
import { commandInput } from '../consoles.ts';
import type { Catalog, Invocation } from '../program.ts';

const STRINGS_AND_COMMENTS = /(["'`])((?:(?!\1)[^\\\n]|\\.)*)\1?|\/\/.*/g;
const WRITING_METHOD =
  /[.[]\s*(?:drop\w*|delete(?:One|Many)|remove|update(?:One|Many|User)?|replaceOne|insert(?:One|Many)?|bulkWrite|findAndModify|findOneAnd\w+|renameCollection|shutdownServer|killOp|createUser|changeUserPassword|grantRolesToUser|reconfig|stepDown)\s*\]?\s*\(/;
const WRITING_COMMAND =
  /Command\s*\(\s*\{?\s*(?:drop\w*|delete|update|shutdown|renameCollection|setParameter|killOp)\b|\$(?:out|merge)\s*:/;

/** Strings are data, except a single word, which may be a quoted key or method name. */
const withoutText = (code: Value) =>
  code.replace(STRINGS_AND_COMMENTS, (_match, _quote, text = '') => (/^\$?\w+$/.test(text) ? text : ''));

function evaluate(run: Invocation, code: Value): void {
  const bare = withoutText(code);
  if (hasUnknown(code.trimStart().charAt(0)) || WRITING_METHOD.test(bare) || WRITING_COMMAND.test(bare)) {
    run.perform('wipe-datastore');
  } else if (bare.includes('require')) runJavaScript(run, code, []);
}

function mongoShell(run: Invocation): void {
  const snippets = run.values('--eval');
  const files = [...run.values('--file'), ...run.operands.filter((operand) => operand.endsWith('.js'))];
  for (const snippet of snippets) evaluate(run, snippet);
  for (const file of files) evaluate(run, run.peek(file) ?? derivedFrom(''));
  const input = snippets.length + files.length === 0 || run.has('--shell') ? commandInput(run) : undefined;
  if (input !== undefined) evaluate(run, input);
  run.print(derivedFrom(''));
}

export const MONGO_PROGRAMS: Catalog = {
  'mongosh|mongo': {
    options: '--eval= -f,--file= --host= --port= -u,--username= -p,--password= --authenticationDatabase=',
    model: mongoShell,
  },
  'mongorestore|mongoimport': { does: 'wipe-datastore', dryRun: '--help --version --dryRun' },
};
