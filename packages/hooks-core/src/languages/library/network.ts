import { Unknown, type Value } from '../../effects/value.ts';
import { request as httpRequest } from '../../programs/network/http.ts';
import { argument, type Handler, type LibraryCall, option } from '../evaluator/language.ts';
import { is, mixOf, reference, type Thing, textOf } from '../evaluator/thing.ts';
import { writeTo } from './files.ts';

const CLIENT =
  /^(?:requests|httpx|aiohttp|urllib3|axios|got|ky|superagent|undici|https?\b|Net\.HTTP|HTTParty|Faraday|LWP|HTTP)/;

/** An object such as `json={…}` has no text of its own, but its values do. */
const sentText = (part: Thing): Value =>
  [part, ...(is(part, 'fields') ? part.entries.values() : [])]
    .filter((one) => one === part || typeof one === 'string')
    .map(textOf)
    .join('\n');

/** Every request: the address, and whatever is sent with it. Callbacks get the response. */
function exchange(call: LibraryCall, url: Value, payload: readonly Thing[]): Thing {
  const { run, script } = call;
  const signIn = [option(call, 'headers'), option(call, 'auth')];
  const headers = is(signIn[0], 'fields')
    ? [...signIn[0].entries].map(([key, value]) => `${key}: ${textOf(value)}`)
    : [];
  const body = payload
    .flatMap((part) => (is(part, 'fields') ? [...part.entries.values()] : [part]))
    .filter((part) => !signIn.includes(part) && !is(part, 'closure'));
  const response = reference('<response>', httpRequest(run, url, body.map(sentText), headers), url);
  for (const callback of payload) if (is(callback, 'closure')) script.invoke(callback, [response]);
  return response;
}

export const request: Handler = (call) =>
  exchange(call, argument(call, 0, 'url', 'hostname', 'host'), call.args.slice(is(call.args[0], 'fields') ? 0 : 1));

/** `get`, `post` and their kin, on anything that came from an HTTP library. */
export const clientRequest: Handler = (call) => {
  if (!CLIENT.test(call.name)) return undefined;
  const methodFirst = /^[A-Z]+$/.test(argument(call, 0));
  return request(methodFirst ? { ...call, args: call.args.slice(1) } : call);
};

export const download: Handler = (call) =>
  writeTo(call.run, argument(call, 1, 'filename'), 'replace', call.run.fetch(argument(call, 0, 'url')));

export const socketSend: Handler = ({ run, name, args, subject }) => {
  if (/socket|smtp|ftp/i.test(name)) run.send(subject ?? Unknown.output, mixOf(args));
  return undefined;
};

export const socketReceive: Handler = ({ run, subject }) => run.fetch(textOf(subject) || Unknown.output);
