import { textsOf, withheldFor, withTexts } from '@checkrein/hooks-core/output';
import type { McpTool } from '@checkrein/hooks-core/scanning';
import type { GatewayExchanges } from '@checkrein/sdk/local';
import { causeOf, changedLine, ERROR, type Fields, lineOf, type Received } from './messages.ts';

type Exchange = GatewayExchanges['screen'];

export interface ReplyOptions {
  screen(leaves: Exchange[0]['leaves']): Promise<Exchange[1]>;
  /** Whether it answers a call, so that words for the agent can go with it. */
  isCall: boolean;
  outputSchema?: McpTool['outputSchema'];
  warning?: string;
}

const MISFIT = 'The call ran, but with its secrets masked the result no longer fits its schema. Here it is as text.';

const textBlock = (text: string) => ({ type: 'text', text });

/** As a result, and not an error of the protocol, the reason reaches the model. */
export const refusalResult = (reason: string): Fields => ({ content: [textBlock(reason)], isError: true });

async function fits(value: unknown, schema: unknown): Promise<boolean> {
  const { AjvJsonSchemaValidator } = await import('@modelcontextprotocol/sdk/validation/ajv');
  try {
    return new AjvJsonSchemaValidator().getValidator(schema as Fields)(value).valid;
  } catch {
    // The client cannot use such a schema either.
    return true;
  }
}

/** The line for the client. Only texts go to the daemon, so images have no bearing on its limit. It never rejects. */
export async function screenedReply({ message, line }: Received, options: ReplyOptions): Promise<string> {
  const { screen, isCall, outputSchema, warning } = options;
  const refuse = (reason: string) =>
    lineOf({
      id: message.id,
      ...(isCall ? { result: refusalResult(reason) } : { error: { code: ERROR.internal, message: reason } }),
    });
  try {
    const part = message.result ? 'result' : 'error';
    const leaves = textsOf(message[part]);
    const { texts, advice, refusal } = leaves.length > 0 ? await screen(leaves) : ({} as Exchange[1]);
    if (refusal) return refuse(refusal);
    const notes = [warning, advice].flatMap((note) => (note ? textBlock(note) : []));
    if (!texts && notes.length === 0) return line;
    const body = (texts ? withTexts(message[part], texts) : message[part]) as Fields;
    const { structuredContent, content = [] } = body;
    if (!isCall || part === 'error' || !Array.isArray(content)) return changedLine({ ...message, [part]: body }, line);
    // A client drops a result that does not fit the tool's schema, unless it is marked as an error.
    const isChanged = structuredContent !== message.result?.structuredContent;
    if (isChanged && outputSchema && !(await fits(structuredContent, outputSchema)))
      return refuse([MISFIT, JSON.stringify(structuredContent), warning, advice].filter(Boolean).join('\n'));
    return changedLine({ ...message, result: { ...body, content: [...content, ...notes] } }, line);
  } catch (error) {
    return refuse(withheldFor(causeOf(error)));
  }
}
