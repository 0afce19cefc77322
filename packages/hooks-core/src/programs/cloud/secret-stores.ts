import type { Catalog, Command } from '../program.ts';
import {
  KEEPS_INPUT,
  PRINTS_SECRET,
  phrases,
  printsSecretIf,
  runAfterSeparator,
  runOperands,
  TEARS_DOWN,
} from '../verbs.ts';

const injectsSecrets: Command = {
  options: '--command=',
  model(run) {
    const code = run.value('--command');
    if (code) run.print(run.shell(code));
    else runOperands(run, run.separator ?? 0);
  },
};

const decrypts = printsSecretIf((run) => !run.has('--in-place', '--output'));

export const SECRET_STORE_PROGRAMS: Catalog = {
  'vault|bao': {
    singleDash: true,
    subcommands: phrases({
      'read|unwrap': PRINTS_SECRET,
      delete: TEARS_DOWN,
      'write|login': KEEPS_INPUT,
      'kv get': PRINTS_SECRET,
      'kv put|patch': KEEPS_INPUT,
      'kv delete|destroy': TEARS_DOWN,
      'kv metadata delete': TEARS_DOWN,
      'print token': PRINTS_SECRET,
      'token create': PRINTS_SECRET,
      'token revoke': TEARS_DOWN,
      'secrets|auth|audit|policy|lease|namespace|operator disable|delete|revoke|seal': TEARS_DOWN,
    }),
  },
  security: {
    subcommands: {
      'find-generic-password|find-internet-password': {
        options: '-a= -s= -l=',
        ...printsSecretIf((run) => run.has('-w', '-g')),
      },
      'dump-keychain|export': PRINTS_SECRET,
      'delete-*|add-trusted-cert': { does: 'change-system' },
    },
  },
  'secret-tool|keyring': { subcommands: { 'lookup|search|get': PRINTS_SECRET, 'store|set': KEEPS_INPUT } },
  'pass|gopass': {
    ...printsSecretIf((run) => run.operands.length > 0),
    subcommands: {
      'ls|list|find|search|init|git|version|help|insert|add|sync': KEEPS_INPUT,
      'rm|remove|delete': TEARS_DOWN,
    },
  },
  op: {
    options: '--account= --vault=',
    subcommands: phrases({
      read: PRINTS_SECRET,
      run: injectsSecrets,
      'item|document|vault get': printsSecretIf((run) => run.subcommands[0] !== 'vault'),
      'item|document|vault delete|rm': TEARS_DOWN,
    }),
  },
  'bw|lpass': { subcommands: { 'get|show|export': PRINTS_SECRET, 'delete|rm': TEARS_DOWN } },
  'doppler|infisical': {
    options: '-p,--project= -c,--config= --env=',
    subcommands: {
      run: injectsSecrets,
      export: PRINTS_SECRET,
      secrets: {
        ...printsSecretIf((run) => !run.has('--only-names')),
        subcommands: { 'set|upload': KEEPS_INPUT, delete: TEARS_DOWN },
      },
      '*': { subcommands: { delete: TEARS_DOWN } },
    },
  },
  'aws-vault|chamber': { subcommands: { exec: { model: runAfterSeparator }, 'export|env|read': PRINTS_SECRET } },
  sops: {
    options: '-d,--decrypt -i,--in-place --output=',
    model: (run) => (run.has('--decrypt') ? decrypts : KEEPS_INPUT).model?.(run),
    subcommands: { decrypt: decrypts, 'exec-env': { model: (run) => run.print(run.shell(run.operands[1] ?? '')) } },
  },
  'gpg|gpg2': {
    model(run) {
      if (run.has('--delete-secret-keys', '--delete-secret-key', '--delete-secret-and-public-key'))
        run.perform('change-system');
      (run.has('--export-secret-keys', '--export-secret-key', '--export-secret-subkeys')
        ? PRINTS_SECRET
        : KEEPS_INPUT
      ).model?.(run);
    },
  },
};
