import { isLoopback } from '../../effects/loopback.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import {
  type Condition,
  KEEPS_INPUT,
  namesProduction,
  PRINTS_SECRET,
  performsIf,
  phrases,
  printsSecretIf,
  runAfterSeparator,
  runOperands,
  TEARS_DOWN,
  valued,
} from '../verbs.ts';

const LOCAL_CLUSTER = /^(?:kind-.+|k3d-.+|minikube|docker-desktop|rancher-desktop|orbstack|colima)$/;
/** A controller or a rerun brings these back. */
const REPLACEABLE = /^(?:pods?|po|jobs?(?:\.batch)?)(?:\/|$)/i;

function isRehearsal(run: Invocation): boolean {
  return run.has('--dry-run') || LOCAL_CLUSTER.test(run.value('--context') ?? '');
}

const tearsDownIf = (applies: Condition) => performsIf('tear-down', (run) => !isRehearsal(run) && applies(run));
const tearsDown = tearsDownIf(() => true);

const inProduction = (run: Invocation) =>
  namesProduction(run.value('--namespace')) || namesProduction(run.value('--context'));

/** A change that is routine in a development cluster. */
const changes = (destroys: Condition = () => false): Command => ({
  model(run) {
    if (isRehearsal(run)) return;
    if (destroys(run)) run.perform('tear-down');
    else if (inProduction(run)) run.perform('deploy');
  },
});

function deletesLastingResources(run: Invocation): boolean {
  const [kind = '', ...names] = run.operands;
  if (inProduction(run) || run.has('--all', '--all-namespaces', '--filename', '--kustomize')) return true;
  return ![kind, ...names.filter((name) => name.includes('/'))].every((resource) => REPLACEABLE.test(resource));
}

function showsSecretData(run: Invocation): boolean {
  const output = run.value('--output') ?? run.value('--template') ?? '';
  const showsData = /^(?:yaml|json)$|data\b/.test(output.replaceAll('metadata', ''));
  return showsData && /(?:^|,)secrets?(?:$|[,/])/i.test(run.operands[0] ?? '');
}

const kubectl: Command = {
  options: `-n,--namespace= -s,--server= -o,--output= -l,--selector= -c,--container= -f,--filename= -k,--kustomize= -v,--v=
    -A,--all-namespaces --dry-run=? ${valued(`context cluster kubeconfig user token as as-group as-uid as-user-extra username password
    tls-server-name kuberc profile profile-output request-timeout cache-dir
    certificate-authority client-certificate client-key field-selector grace-period timeout replicas template image
    pod-running-timeout`)}`,
  subcommands: phrases({
    delete: tearsDownIf(deletesLastingResources),
    drain: tearsDown,
    'adm drain|prune': tearsDown,
    scale: changes((run) => run.value('--replicas') === '0'),
    apply: changes((run) => run.has('--prune', '--force')),
    replace: changes((run) => run.has('--force')),
    'patch|edit|set|cordon': changes(),
    'rollout undo|restart': changes(),
    get: printsSecretIf(showsSecretData),
    create: printsSecretIf((run) => run.operands[0] === 'token'),
    'view-secret': PRINTS_SECRET,
    'config view': printsSecretIf((run) => run.has('--raw', '--flatten')),
    rsh: {
      options: '--shell=',
      optionsFirst: true,
      model: (run) => runOperands(run, 1, { site: { place: 'container' } }),
    },
    exec: { model: (run) => runOperands(run, run.separator ?? 1, { site: { place: 'container' } }) },
    run: { model: (run) => runAfterSeparator(run, { site: { place: 'container', disposable: true } }) },
    debug: { model: (run) => runAfterSeparator(run, { site: { place: 'container' } }) },
  }),
};

const embedsKubectl: Command = {
  optionsFirst: true,
  model: (run) => run.print(run.exec(['kubectl', ...run.operands.filter((word, at) => at > 0 || word !== '--')])),
};

export const KUBERNETES_PROGRAMS: Catalog = {
  'kubectl|oc|k|kubecolor|microk8s.kubectl': kubectl,
  helm: {
    options: `-n,--namespace= --context,--kube-context= --dry-run=? ${valued('kubeconfig kube-apiserver kube-token')}`,
    subcommands: phrases({
      'uninstall|delete|del|un': tearsDown,
      'install|upgrade|rollback': changes(),
      'push|cm-push': performsIf('publish', (run) => !run.operands.some(isLoopback)),
      'registry login': KEEPS_INPUT,
    }),
  },
  helmfile: {
    options: '-f,--file= -e,--environment= -l,--selector= -n,--namespace=',
    subcommands: { 'destroy|delete': TEARS_DOWN },
  },
  'kind|minikube|k3d|k3s|microk8s|kops|kubeadm|talosctl|clusterctl|kapp': {
    options: '-p,--profile= -n,--name,--nodes= --state=',
    subcommands: phrases({ 'delete|reset': TEARS_DOWN, 'cluster|node delete|rm': TEARS_DOWN, kubectl: embedsKubectl }),
  },
  argocd: {
    options: valued('server auth-token config'),
    dryRun: '--dry-run',
    subcommands: {
      '*': { subcommands: { 'delete|rm': TEARS_DOWN, sync: { does: 'tear-down', when: '--prune --force --replace' } } },
    },
  },
  'flux|istioctl|cilium|skaffold|devspace': {
    options: '-n,--namespace= --context=',
    dryRun: '--dry-run',
    subcommands: { 'delete|uninstall|purge': TEARS_DOWN },
  },
  nomad: {
    singleDash: true,
    subcommands: phrases({ stop: TEARS_DOWN, '* stop|delete|purge|deregister|drain': TEARS_DOWN }),
  },
  consul: { subcommands: phrases({ leave: TEARS_DOWN, 'kv delete': TEARS_DOWN }) },
  kubeseal: printsSecretIf((run) => run.has('--recovery-unseal')),
};
