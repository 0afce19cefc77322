import { Unknown } from '../../effects/value.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import {
  DELETES_HOSTED,
  KEEPS_INPUT,
  PRINTS_SECRET,
  performsIf,
  phrases,
  printsSecretIf,
  runRemotely,
} from '../verbs.ts';
import { upload } from './transfer.ts';

/** Endpoints whose DELETE only tidies a conversation or a cache. */
const MINOR_ENDPOINT =
  /\/(?:reactions|labels|assignees|requested_reviewers|caches|subscription|starred|comments)(?:[/?]|$)/;
const DESTRUCTIVE_MUTATION =
  /\b(?:delete(?:Ref|Issue|Project\w*|BranchProtectionRule|Environment)|archiveRepository)\s*\(/;

const serviceOf = (run: Invocation) => (run.program === 'glab' ? 'https://gitlab.com' : 'https://github.com');

const api: Command = {
  options: '-X,--method= -f,--raw-field= -F,--field= -H,--header= -q,--jq= -t,--template= --input= --hostname=',
  model(run) {
    const [endpoint = ''] = run.operands;
    const fields = [...run.values('--field'), ...run.values('--raw-field')];
    const method = run.value('--method')?.toUpperCase() ?? (fields.length > 0 ? 'POST' : 'GET');
    if (
      method === 'DELETE' ? !MINOR_ENDPOINT.test(endpoint) : fields.some((field) => DESTRUCTIVE_MUTATION.test(field))
    ) {
      run.perform('delete-hosted');
    }
    if (method === 'POST' && endpoint.endsWith('/releases')) run.perform('publish');
    if (method === 'PATCH' && endpoint.includes('/git/refs/') && fields.includes('force=true'))
      run.perform('force-push');
    const files = run.values('--field').flatMap((field) => /^[^=]*=@(.+)/.exec(field)?.[1] ?? []);
    upload(run, serviceOf(run), [...files, ...run.values('--input')]);
    run.print(/\/contents\//.test(endpoint) ? run.fetch(`${serviceOf(run)}/${endpoint}`) : Unknown.output);
  },
};

const postsText: Command = {
  options: '-b,--body,--description,--message= -F,--body-file= -t,--title=',
  model(run) {
    for (const body of run.values('--body')) run.send(serviceOf(run), body);
    upload(run, serviceOf(run), run.values('--body-file'));
    run.print(Unknown.output);
  },
};

const forge: Command = {
  options: '-R,--repo=',
  dryRun: '--dry-run',
  subcommands: phrases({
    api,
    'auth token': PRINTS_SECRET,
    'auth status': printsSecretIf((run) => run.has('-t', '--show-token')),
    'auth login': KEEPS_INPUT,
    'repo delete|archive|transfer': DELETES_HOSTED,
    'repo deploy-key delete': DELETES_HOSTED,
    'repo edit': {
      options: '--visibility=',
      ...performsIf('publish', (run) => run.value('--visibility') === 'public'),
    },
    'repo create': performsIf('publish', (run) => run.has('--public') && run.has('--push')),
    'repo sync': performsIf('force-push', (run) => run.has('--force')),
    'release create|new': {
      options: '-d,--draft -t,--title= -n,--notes=',
      ...performsIf('publish', (run) => !run.has('--draft')),
    },
    'release upload': { does: 'publish' },
    'release edit': performsIf('publish', (run) => run.args.includes('--draft=false')),
    'release delete|delete-asset': DELETES_HOSTED,
    'gist|snippet create|new': {
      options: '-d,--desc= -f,--filename= -t,--title= -p,--public',
      model(run) {
        upload(run, serviceOf(run), run.operands.length > 0 ? run.operands : ['-']);
        if (run.has('--public')) run.perform('publish');
      },
    },
    'gist|snippet delete': DELETES_HOSTED,
    'pr|mr|issue create|comment|edit|review|note': postsText,
    'pr|mr|issue delete': DELETES_HOSTED,
    'secret|variable|ssh-key|gpg-key|project|run|ci delete|remove': DELETES_HOSTED,
    'secret|variable|ssh-key|gpg-key|project|run|ci set': KEEPS_INPUT,
    'codespace|cs delete': DELETES_HOSTED,
    'codespace|cs ssh': { options: '-c,--codespace=', model: (run) => runRemotely(run, run.operands.join(' ')) },
  }),
};

export const FORGE_PROGRAMS: Catalog = {
  'gh|glab': forge,
};
