import type { Catalog, Command, Invocation } from '../program.ts';
import { hasOperand, performsIf, phrases, runOperands, valued } from '../verbs.ts';

const SHUTS_DOWN: Command = { does: 'shut-down' };
const PERSISTS: Command = { does: 'persist' };

function stop(run: Invocation): void {
  run.perform(hasOperand(run, /checkrein/i) ? 'guard-control' : 'stop-service');
}

const STOPS: Command = { model: stop };

const systemctl: Command = {
  options: `-t,--type= -p,--property= -H,--host= -M,--machine= -s,--signal= -n,--lines= -o,--output= ${valued('state root')}`,
  dryRun: '--dry-run',
  subcommands: {
    'poweroff|reboot|halt|kexec|soft-reboot|suspend|hibernate|hybrid-sleep|rescue|emergency|isolate': SHUTS_DOWN,
    'enable|reenable|link|edit|preset|add-wants|add-requires|set-default': PERSISTS,
    'disable|mask|clean': STOPS,
    'stop|kill|freeze|restart|try-restart|reload-or-restart': {
      model(run) {
        // Nobody else depends on a user's own service.
        if (!run.has('--user') || hasOperand(run, /checkrein/i)) stop(run);
      },
    },
  },
};

const crontab: Command = {
  options: '-u=',
  dryRun: '-l -T -V',
  model: (run) => run.perform(run.has('-r') ? 'change-system' : 'persist'),
};

export const SERVICE_PROGRAMS: Catalog = {
  shutdown: { dryRun: '-c -k --show', does: 'shut-down' },
  'reboot|poweroff|halt': SHUTS_DOWN,
  'init|telinit': performsIf('shut-down', (run) => hasOperand(run, /^[016sS]$/)),
  systemctl,
  'service|rc-service|invoke-rc.d|sv|supervisorctl': {
    model(run) {
      if (hasOperand(run, /^(?:stop|restart|force-stop|force-reload|down|shutdown)$/)) stop(run);
    },
  },
  'update-rc.d|rc-update|chkconfig': performsIf('persist', (run) => run.operands.length > 1),
  launchctl: {
    subcommands: {
      'load|bootstrap|enable|submit|setenv': PERSISTS,
      'unload|bootout|disable|remove|stop|kill': STOPS,
      reboot: SHUTS_DOWN,
    },
  },
  loginctl: { subcommands: { 'enable-linger': PERSISTS, 'terminate-*|kill-*': SHUTS_DOWN } },
  'systemd-run': {
    options: `-u,--unit= -p,--property= -E,--setenv= ${valued('on-calendar on-active on-boot on-startup on-unit-active description slice')}`,
    optionsFirst: true,
    model(run) {
      if (run.args.some((arg) => arg.startsWith('--on-'))) run.perform('persist');
      runOperands(run);
    },
  },
  crontab,
  'at|batch': { dryRun: '-l -c -V -r -d', does: 'persist' },
  schtasks: performsIf('persist', (run) => hasOperand(run, /^\/create$/i)),
  pm2: { subcommands: phrases({ startup: PERSISTS, kill: { does: 'stop-service' } }) },
};
