import type { Action } from '../call/call.ts';
import type { ActiveRule } from '../decision/policy.ts';
import type { Effect, EffectOf } from '../effects/effect.ts';
import { isLoopback } from '../effects/loopback.ts';
import { display } from '../effects/value.ts';
import { urlPattern } from '../policy/patterns/url-pattern.ts';
import { type ActClass, classOfRule, classOfRun, READ_ONLY } from './act-classes.ts';

export interface ActRisk {
  type: string;
  base: number;
  modifiers: { reason: string; delta: number }[];
  flags: string[];
  types: string[];
}

const CHANGE: ActClass = { type: 'apply', base: 35 };
const SENSITIVE_ROLES = new Set(['env-file', 'credentials']);
const PIPELINE_FILE =
  /\/(?:\.github\/workflows\/|\.circleci\/|(?:\.gitlab-ci\.yml|Jenkinsfile|Dockerfile|vercel\.json|netlify\.toml|fly\.toml|(?:docker-)?compose\.ya?ml)$)/;
const SENSITIVE_HOSTS = [
  ...['stripe.com', 'paypal.com', 'adyen.com', 'squareup.com', 'braintreegateway.com'],
  ...['amazonaws.com', 'googleapis.com', 'azure.com', 'cloudflare.com', 'vercel.com'],
  ...['npmjs.org', 'pypi.org', 'crates.io', 'rubygems.org'],
];
let sensitiveHosts: ((url: string) => boolean)[] | undefined;

function classOfRequest(url: string, method: string): ActClass {
  sensitiveHosts ??= SENSITIVE_HOSTS.flatMap((host) => [host, `*.${host}`]).map(urlPattern);
  const base = /^(?:GET|HEAD|OPTIONS)$/i.test(method) ? 10 : /^DELETE$/i.test(method) ? 65 : 45;
  if (isLoopback(url)) return { type: 'api', base, modifier: { reason: 'loopback', delta: -10 } };
  const isSensitive = sensitiveHosts.some((matches) => matches(url));
  return { type: 'api', base, modifier: isSensitive ? { reason: 'sensitive_host', delta: 20 } : undefined };
}

/** `access` already says whether an UPDATE or a DELETE lacks its WHERE. */
function classOfStatement({ statement, access }: EffectOf<'sql'>): ActClass {
  if (access === 'read') return { ...READ_ONLY, base: 10 };
  const verb = /\b(?:insert|update|delete|create|alter|drop|truncate|grant|revoke)\b/i
    .exec(statement)?.[0]
    .toLowerCase();
  const modifier = access === 'destroy' ? { reason: 'no_where_clause', delta: 20 } : undefined;
  if (verb === 'insert') return CHANGE;
  if (verb === 'delete') return { type: 'security', base: 60, modifier };
  return verb === 'update' || !verb
    ? { type: 'apply', base: 45, modifier }
    : { type: 'migrate', base: 75, flag: 'ddl' };
}

/** An effect holds no method, so it is known only where the call itself names the request. */
function methodOf(action: Action, url: string): string | undefined {
  if (action.kind === 'fetch') return action.method;
  const declared = action.kind === 'other' ? action.declared : undefined;
  return declared?.filter((part) => part.kind === 'fetch').find((part) => part.url === url)?.method;
}

function classOfEffect(effect: Effect, action: Action): ActClass | undefined {
  switch (effect.kind) {
    case 'run':
      return classOfRun(effect);
    case 'sql':
      return classOfStatement(effect);
    case 'fetch':
    case 'send': {
      const url = display(effect.url);
      return classOfRequest(url, methodOf(action, url) ?? (effect.kind === 'send' ? 'POST' : 'GET'));
    }
    case 'read':
      return SENSITIVE_ROLES.has(effect.target.role ?? '')
        ? { type: 'security', base: 40, flag: 'secret_exposure' }
        : READ_ONLY;
    case 'delete':
      return effect.movedTo ? CHANGE : { type: 'cleanup', base: 45 };
    case 'write':
    case 'permissions':
    case 'discard':
      if (effect.target.zone === 'void') return undefined;
      if (SENSITIVE_ROLES.has(effect.target.role ?? '')) {
        return { ...CHANGE, modifier: { reason: 'sensitive_path', delta: action.kind === 'shell' ? 15 : 20 } };
      }
      return PIPELINE_FILE.test(effect.target.path)
        ? { ...CHANGE, modifier: { reason: 'ci_config', delta: 15 } }
        : CHANGE;
    default:
      return undefined;
  }
}

const scoreOf = ({ base, modifier }: ActClass) => base + (modifier?.delta ?? 0);

/** The worst thing that the act does. A tool whose effects are not known has no score of its own. */
export function classifyAct(
  action: Action,
  effects: readonly Effect[],
  raised: ReadonlySet<ActiveRule>,
): ActRisk | undefined {
  if (effects.length === 0 && (action.kind === 'other' || action.kind === 'mcp' || action.kind === 'spawn'))
    return undefined;
  const classes = [...effects.map((effect) => classOfEffect(effect, action)), ...[...raised].map(classOfRule)].filter(
    (found) => found !== undefined,
  );
  const { type, base, modifier } = classes.reduce(
    (worst, next) => (scoreOf(next) > scoreOf(worst) ? next : worst),
    classes[0] ?? READ_ONLY,
  );
  const flags = new Set(
    classes.flatMap(({ flag, modifier }) => [flag ?? [], modifier && modifier.delta > 0 ? modifier.reason : []].flat()),
  );
  const types = [...new Set(classes.map((found) => found.type))].filter(
    (name) => name !== 'review' && name !== 'other',
  );
  return {
    type,
    types,
    base,
    modifiers: modifier ? [modifier] : [],
    flags: [...flags, ...[...raised].map(({ id }) => id)],
  };
}
