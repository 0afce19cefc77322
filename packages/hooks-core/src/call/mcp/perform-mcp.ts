import { performBrowsing } from '../../browser/tool-calls.ts';
import { fromText } from '../../effects/value.ts';
import { isFields } from '../../hosts/payload.ts';
import { noteDeletion, request } from '../../programs/network/http.ts';
import type { Invocation } from '../../programs/program.ts';
import { isAlarming } from '../../urls/concerns.ts';
import type { Action } from '../call.ts';
import { performCommands, performGit } from './command-arguments.ts';
import { performPaths } from './path-arguments.ts';
import { performSql } from './sql-arguments.ts';
import { anyName, anyWord, snakeCase, ToolUse } from './tool-use.ts';

const URL_KEY = anyName('(?:\\w+_)?(?:urls?|uris?) href endpoint');
const METHOD_KEY = anyName('method http_method');
const BODY_KEY = anyName('body data json payload');
const VISITS = anyWord(`fetch navigate goto visit open browse browser page tabs? download scrape crawl extract request
  http curl read get convert`);
const URL = /^(?:https?|wss?|ftp|file):\/\//i;

/** Arguments that hold what is stored or sent, whose own keys may be anything. */
const PAYLOAD_KEY = anyName(`body data json payload content metadata properties fields values records? rows? documents?
  filter variables env headers entities blocks attachments schema`);
/** Checkrein's own tools are told of calls, and judge those themselves. */
const OWN_TOOL = /^dashclaw_|_dashclaw_/;

function performUrls(run: Invocation, use: ToolUse): void {
  const visits = VISITS.test(use.tool);
  const body = use.value(BODY_KEY);
  for (const [, text] of use.texts(URL_KEY)) {
    // Any other tool may only store its URL, so that counts as a request only if it would be an alarming one.
    if (!(visits && URL.test(text)) && !isAlarming(fromText(text), run.world.home)) continue;
    noteDeletion(run, use.text(METHOD_KEY), fromText(text));
    run.print(request(run, fromText(text), body === undefined ? [] : [fromText(JSON.stringify(body))]));
  }
}

/** Finds the SQL, commands, paths and URLs in an MCP tool's arguments, by its names and the values' shape. */
export function performMcp(run: Invocation, { server, tool, input }: Extract<Action, { kind: 'mcp' }>): void {
  if (!isFields(input) || OWN_TOOL.test(tool)) return;
  const call = new ToolUse(snakeCase(server), snakeCase(tool), input);
  performGit(run, call);
  performBrowsing(run, tool, input);
  for (const use of call.withNested(PAYLOAD_KEY)) {
    run.spend(1);
    for (const perform of [performSql, performCommands, performPaths, performUrls]) perform(run, use);
  }
}
