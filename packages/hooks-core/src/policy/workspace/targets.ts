import type { Situation } from '../../decision/policy.ts';
import { display, hasUnknown } from '../../effects/value.ts';
import { isWithin, resolvePath } from '../../paths/posix-path.ts';
import { escapeGlob } from '../patterns/glob.ts';
import { pathPattern } from '../patterns/path-pattern.ts';
import { urlPattern } from '../patterns/url-pattern.ts';

interface Target {
  /** A URL, a path or the name of a resource. */
  text: string;
  /** What lies below it is changed too. */
  recursive?: boolean;
  /** It may lead somewhere other than it reads. */
  doubtful?: boolean;
}

const URL_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const MISLEADING_URL = /\\|\/(?:\.|%2e){2}(?:[/?#]|$)/i;

/** What the call says it acts on, the paths that it changes and the URLs that it reaches. */
export function targetsOf({ call, effects }: Situation): Target[] {
  const { target, writePaths = [] } = call.intent ?? {};
  const named = [...(target ? [target] : []), ...writePaths].map((text) => ({ text }));
  const found = effects.flatMap((effect): Target[] => {
    if ('url' in effect) return [{ text: display(effect.url), doubtful: hasUnknown(effect.url) }];
    const isChange = effect.kind === 'write' || effect.kind === 'delete' || effect.kind === 'permissions';
    if (!isChange || effect.target.zone === 'void') return [];
    const { path, contents } = effect.target;
    const recursive = 'recursive' in effect && effect.recursive;
    return [{ text: display(path) + (contents ? '/*' : ''), recursive, doubtful: hasUnknown(path) }];
  });
  return [...named, ...found];
}

export const isCertain = ({ text, doubtful }: Target): boolean =>
  !doubtful && !(URL_SCHEME.test(text) && MISLEADING_URL.test(text));

function absolute(path: string, { call, world }: Situation): string {
  const posix = path.replaceAll('\\', '/').replace(/^~(?=\/|$)/, () => world.home);
  return world.realPath(resolvePath(call.cwd.startsWith('/') ? call.cwd : '/', posix));
}

/** A prefix ends at a boundary: `stripe.com` covers its subdomains and not `stripe.com.example`, `src` not `src2`. */
export function targetPrefix(prefix: string): (target: Target, situation: Situation) => boolean {
  const start = escapeGlob(prefix.replace(/\/$/, ''));
  const isHost = !/(?<![:/])\//.test(start);
  const urls = (isHost ? [start, `*.${start}`] : [start, `${start}/*`]).map(urlPattern);
  return ({ text }, situation) => {
    if (!text.startsWith('/') && (URL_SCHEME.test(text) || !text.includes('/'))) {
      if (urls.some((matches) => matches(text))) return true;
      if (URL_SCHEME.test(text)) return false;
      if (/[-_:]$/.test(prefix)) return text.startsWith(prefix);
    }
    const [root = '.'] = situation.world.projectRoots;
    const folder = /^[/~]/.test(prefix) ? prefix : `${root}/${prefix}`;
    return isWithin(absolute(text, situation), absolute(folder, situation));
  };
}

/** The first of the call's paths that a glob names. Outside a known project a relative glob matches at any depth. */
export function touchedPath(globs: readonly string[]): (situation: Situation) => string | undefined {
  const inProject = globs.map(pathPattern);
  const anywhere = globs.map((glob) => pathPattern(/^[/~$]/.test(glob) ? glob : `**/${glob}`));
  return (situation) => {
    const { world } = situation;
    if (globs.length === 0) return undefined;
    return targetsOf(situation).find(({ text, recursive = false }) => {
      if (URL_SCHEME.test(text)) return false;
      const path = absolute(text, situation);
      const isKnown = world.projectRoots.some((root) => isWithin(path, root));
      return (isKnown ? inProject : anywhere).some((pattern) => pattern.touches(path, world, recursive));
    })?.text;
  };
}
