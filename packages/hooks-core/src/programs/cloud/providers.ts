import { isLoopback } from '../../effects/loopback.ts';
import type { Operation } from '../../effects/operation.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import {
  atAnyDepth,
  DEPLOYS,
  hasOperand,
  KEEPS_INPUT,
  PRINTS_SECRET,
  PUBLISHES,
  performsIf,
  phrases,
  printsSecretIf,
  runRemotely,
  type Subcommands,
  TEARS_DOWN,
  valued,
} from '../verbs.ts';
import { bucketVerbs, syncsBucket } from './storage.ts';
import { upload } from './transfer.ts';

/** Verbs after which every word is a name or a query, and so never a verb itself. */
const HARMLESS: Subcommands = { 'list|ls|show|describe|get|read|create|help|logs|tail|query|wait': KEEPS_INPUT };

const remoteCommand = (option: string): Command => ({
  options: `${option}=`,
  model(run) {
    const trailing = run.separator === undefined ? [] : run.operands.slice(run.separator);
    runRemotely(run, run.value(option) ?? trailing.join(' '));
  },
});

const uploadsOption = (url: string, option: string): Command => ({
  model: (run) => upload(run, url, run.values(option), true),
});

const isEmulated = (run: Invocation) => isLoopback(run.value('--endpoint-url') ?? run.variable('AWS_ENDPOINT_URL'));
const onAws = (operation: Operation) => performsIf(operation, (run) => !isEmulated(run) && run.operands[0] !== 'help');
const namesSecret = (run: Invocation) => hasOperand(run, /secret|token|password/i);

const anyOf = (names: string) => names.replace(/\s+/g, '|');
const AWS_DESTRUCTIVE = `delete* terminate-* deregister-* purge-* batch-delete-* admin-delete-* force-delete-* destroy-*
  close-account schedule-key-deletion disable-key release-address remove-account-* leave-organization stop-instances
  stop-db-* stop-logging reboot-* detach-volume`;
const AWS_CREDENTIALS = `get-secret-value batch-get-secret-value get-login-password get-login get-authorization-token
  get-token get-session-token get-federation-token get-role-credentials assume-role* create-access-key decrypt
  generate-db-auth-token`;

const aws: Command = {
  options: valued(`region profile output query endpoint-url color ca-bundle cli-read-timeout cli-connect-timeout
    cli-binary-format exclude include acl cache-control content-type content-encoding storage-class sse sse-kms-key-id
    metadata metadata-directive expires body parameters desired-count`),
  dryRun: '--dry-run --dryrun --generate-cli-skeleton',
  subcommands: {
    s3: { subcommands: { ...bucketVerbs, 'rm|rb': onAws('tear-down'), sync: syncsBucket } },
    configure: { subcommands: { get: printsSecretIf(namesSecret), 'export-credentials': PRINTS_SECRET } },
    '*': {
      subcommands: {
        'delete-message|delete-message-batch|delete-tags|delete-change-set|remove-tags*': {},
        [anyOf(AWS_DESTRUCTIVE)]: onAws('tear-down'),
        'update-service': performsIf('tear-down', (run) => run.value('--desired-count') === '0'),
        'deploy|update-function-code|create-deployment': {
          ...onAws('deploy'),
          dryRun: '--dry-run --no-execute-changeset',
        },
        [anyOf(AWS_CREDENTIALS)]: printsSecretIf((run) => !isEmulated(run)),
        'get-parameter*': printsSecretIf((run) => run.has('--with-decryption') && !isEmulated(run)),
        'put-object': uploadsOption('https://s3.amazonaws.com', '--body'),
        'execute-command': remoteCommand('--command'),
        'send-command': {
          model(run) {
            const commands = /commands"?\s*[=:]\s*\[?([^\]]*)/.exec(run.value('--parameters') ?? '')?.[1];
            runRemotely(run, commands?.replace(/["']\s*,\s*["']/g, '\n').replace(/^\s*["']|["']\s*$/g, ''));
          },
        },
      },
    },
  },
};

const gcloudVerbs = atAnyDepth({
  ...HARMLESS,
  ...bucketVerbs,
  'delete|destroy|rm|purge|delete-*|*-delete|unlink|stop|reset|disable': TEARS_DOWN,
  restore: performsIf('wipe-datastore', (run) => run.subcommands.includes('sql')),
  rsync: syncsBucket,
  deploy: DEPLOYS,
  'access|print-*-token': PRINTS_SECRET,
  ssh: remoteCommand('--command'),
});

const gcloud: Command = {
  options: valued('project account configuration format filter zone region verbosity impersonate-service-account'),
  dryRun: '--dry-run',
  subcommands: { 'config|components|topic|emulators': {}, ...gcloudVerbs, deploy: { subcommands: gcloudVerbs } },
};

const AZURE_SECRETS = /^(?:keyvault secret|storage account keys|acr credential|cosmosdb keys|\S+ keys) (?:show|list)$/;
const azureRead = printsSecretIf((run) => {
  const path = run.subcommands.join(' ');
  return AZURE_SECRETS.test(path) && path !== 'keyvault secret list';
});

const az: Command = {
  options: `-n,--name= -g,--resource-group= -o,--output= -f,--file= -s,--source= --scripts= ${valued('subscription query mode')}`,
  dryRun: '--dryrun --dry-run --what-if',
  subcommands: {
    'config|extension|cache|bicep|find': {},
    ...atAnyDepth({
      'help|query|tail|wait': {},
      'show|list': azureRead,
      create: performsIf('tear-down', (run) => run.value('--mode')?.toLowerCase() === 'complete'),
      'delete|purge|delete-*|remove|deallocate|stop|untag': TEARS_DOWN,
      'deploy|up|config-zip': DEPLOYS,
      publish: PUBLISHES,
      'get-access-token|list-keys|show-connection-string|create-for-rbac|list-publishing-*': PRINTS_SECRET,
      upload: uploadsOption('https://blob.core.windows.net', '--file'),
      'upload-batch': uploadsOption('https://blob.core.windows.net', '--source'),
      invoke: remoteCommand('--scripts'),
      exec: remoteCommand('--command'),
    }),
  },
};

/** Tools of the form `noun… verb`, where the usual words delete what the nouns name. */
const nounsThenVerb: Command = {
  dryRun: '--dry-run',
  subcommands: {
    'config|context|plugin|plugins|completion': {},
    ...atAnyDepth({
      ...HARMLESS,
      'delete|del|destroy|terminate|rm|remove|purge|rebuild|delete-*|bulk-delete|*-delete': TEARS_DOWN,
      ssh: remoteCommand('--ssh-command'),
    }),
  },
};

export const PROVIDER_PROGRAMS: Catalog = {
  'aws|aws2': aws,
  gcloud,
  az,
  'doctl|hcloud|linode-cli|linode|vultr-cli|scw|oci|ibmcloud|openstack|civo|exo|aliyun|yc|upctl|databricks':
    nounsThenVerb,
  'neonctl|neon|pscale|upstash|confluent|render|koyeb|rpk|temporal|sanity|contentful': nounsThenVerb,
  eksctl: { dryRun: '--dry-run', subcommands: { 'delete|drain': TEARS_DOWN } },
  azd: { subcommands: { down: TEARS_DOWN, 'up|deploy': DEPLOYS } },
  'eb|amplify|copilot-cli': {
    subcommands: phrases({ 'terminate|delete': TEARS_DOWN, 'deploy|publish': DEPLOYS, 'env remove': TEARS_DOWN }),
  },
  'aws-nuke|cloud-nuke': { dryRun: '--dry-run', does: 'tear-down' },
};
