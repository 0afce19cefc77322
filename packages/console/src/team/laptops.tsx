import type { DeviceList, DeviceRow } from '@checkrein/sdk/wire';
import { LaptopIcon, PlusIcon } from 'lucide-react';
import { useState } from 'react';
import { useCaller } from '../api/caller.ts';
import { api, route } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { ChangeDialog } from '../forms/dialog-button.tsx';
import { type Secret, ShownOnce } from '../forms/shown-once.tsx';
import { useFormats } from '../i18n/formats.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Code, CodeBlock, Untrusted } from '../ui/code.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Card, Facts, Stats } from '../ui/layout.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { RelativeTime } from '../ui/time.tsx';
import { InviteDialog, Invites } from './invites.tsx';
import { messages } from './messages.ts';
import { usePolling } from './polling.ts';

const STATE_TONES = { active: 'success', silent: 'warning', revoked: 'neutral', left: 'neutral' } as const;

const isPaired = ({ ended_at }: DeviceRow) => !ended_at;
const troublesOf = ({ state, policy_current, doctor }: DeviceRow) =>
  [state === 'silent', !policy_current, doctor?.ok === false].filter(Boolean).length;
/** Those that need a look come first, and those that have ended last. */
const rankOf = (device: DeviceRow) => (isPaired(device) ? -troublesOf(device) : 1);

function State({ device: { state } }: { device: DeviceRow }) {
  return <Badge tone={STATE_TONES[state]}>{useMessages(messages).states[state]}</Badge>;
}

function Policy({ device }: { device: DeviceRow }) {
  const t = useMessages(messages);
  if (!isPaired(device)) return null;
  return device.policy_current ? t.current : <Badge tone="warning">{t.outdated}</Badge>;
}

function Doctor({ device }: { device: DeviceRow }) {
  const t = useMessages(messages);
  if (!isPaired(device)) return null;
  if (!device.doctor) return <span className="muted">{t.notRun}</span>;
  return device.doctor.ok ? t.guarded : <Badge tone="danger">{t.unguarded}</Badge>;
}

function LaptopDialog({ device, onClose }: { device: DeviceRow; onClose(): void }) {
  const t = useMessages(messages);
  const { number } = useFormats();
  const [isRevoking, setRevoking] = useState(false);
  const { doctor, policy_hash, lost_entries } = device;
  if (isRevoking) {
    return (
      <ChangeDialog
        title={t.revokeWhat(device.name)}
        description={t.revokeLaptopHelp}
        submit={t.revoke}
        danger
        run={() => api.delete(route`/api/devices/${device.id}`)}
        onClose={onClose}
      />
    );
  }
  const hosts = doctor?.hosts.map(({ host, status }) => `${host}: ${status}`).join(', ');
  return (
    <Dialog title={device.name} onClose={onClose}>
      <Facts
        facts={[
          [t.state, <State key="state" device={device} />],
          [t.owner, <Untrusted key="owner" text={device.owner} />],
          [t.lastContact, <RelativeTime key="contact" at={device.last_contact_at} />],
          [t.silentAfter, t.hours(device.silent_after_hours)],
          [t.version, <Code key="version" text={device.version} />],
          [t.policy, isPaired(device) && <Policy key="policy" device={device} />],
          [t.policyHash, policy_hash && <Code key="hash" text={policy_hash.slice(0, 12)} />],
          [t.doctor, isPaired(device) && <Doctor key="doctor" device={device} />],
          [t.hosts, hosts && <Untrusted key="hosts" text={hosts} />],
          [t.checked, doctor && <RelativeTime key="checked" at={doctor.at} />],
          [t.shipped, number(device.shipped_entries)],
          [t.lost, lost_entries > 0 && number(lost_entries)],
          [t.excluded, number(device.excluded_folders)],
        ]}
      />
      {isPaired(device) && (
        <div className="dialog-footer row">
          <Button tone="danger" onClick={() => setRevoking(true)}>
            {t.revoke}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

function Listed({ devices }: { devices: DeviceRow[] }) {
  const t = useMessages(messages);
  const [isInviting, setInviting] = useState(false);
  const [chosen, choose] = useState<string>();
  const [secret, show] = useState<Secret>();
  const device = devices.find(({ id }) => id === chosen);
  const paired = devices.filter(isPaired);
  const count = (fits: (device: DeviceRow) => boolean) => paired.filter(fits).length;
  const columns: Column<DeviceRow>[] = [
    {
      header: t.laptop,
      grows: true,
      cell: ({ id, name }) => (
        <button type="button" className="row-link team-name" onClick={() => choose(id)}>
          <Untrusted text={name} />
        </button>
      ),
    },
    { header: t.owner, wideOnly: true, cell: ({ owner }) => <Untrusted text={owner} /> },
    { header: t.state, cell: (row) => <State device={row} /> },
    { header: t.lastContact, wideOnly: true, cell: ({ last_contact_at }) => <RelativeTime at={last_contact_at} /> },
    { header: t.version, wideOnly: true, cell: ({ version }) => <Code text={version} /> },
    { header: t.policy, cell: (row) => <Policy device={row} /> },
    { header: t.doctor, cell: (row) => <Doctor device={row} /> },
  ];
  const invite = (
    <Button icon={PlusIcon} onClick={() => setInviting(true)}>
      {t.invite}
    </Button>
  );
  const rows = [...devices].sort((a, b) => rankOf(a) - rankOf(b));
  return (
    <>
      {paired.length > 0 && (
        <Stats
          stats={[
            { label: t.connected, value: paired.length },
            { label: t.states.silent, value: count(({ state }) => state === 'silent') },
            { label: t.outdatedPolicy, value: count(({ policy_current }) => !policy_current) },
            { label: t.unguarded, value: count(({ doctor }) => doctor?.ok === false) },
          ]}
        />
      )}
      <Card title={t.laptops} description={t.laptopsHelp} actions={invite} flush>
        {rows.length > 0 ? (
          <Table label={t.laptops} columns={columns} rows={rows} keyOf={({ id }) => id} />
        ) : (
          <EmptyState icon={LaptopIcon} title={t.noLaptops}>
            {t.noLaptopsHelp}
          </EmptyState>
        )}
      </Card>
      <Invites />
      {isInviting && <InviteDialog onSecret={show} onClose={() => setInviting(false)} />}
      {device && <LaptopDialog device={device} onClose={() => choose(undefined)} />}
      {secret && <ShownOnce {...secret} onClose={() => show(undefined)} />}
    </>
  );
}

export function Laptops() {
  const t = useMessages(messages);
  const { isOnLaptop } = useCaller();
  const list = useApi<DeviceList>('/api/devices', { on: ['device', 'policy', 'controls'] });
  usePolling('device', 10_000);
  // A daemon listens on loopback alone, so no other laptop could use its invite.
  if (isOnLaptop) {
    return (
      <Card>
        <EmptyState icon={LaptopIcon} title={t.needsServer} action={<CodeBlock text="checkrein serve" />}>
          {t.needsServerHelp}
        </EmptyState>
      </Card>
    );
  }
  return <Loaded from={list}>{({ devices }) => <Listed devices={devices} />}</Loaded>;
}
