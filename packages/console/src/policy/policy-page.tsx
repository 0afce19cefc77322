import './policy.css';
import type { PolicyContext, StoredPolicy } from '@checkrein/sdk/wire';
import { useApi } from '../api/queries.ts';
import { useMessages } from '../i18n/i18n.ts';
import { Badge } from '../ui/badge.tsx';
import { Untrusted } from '../ui/code.tsx';
import { PageHeader } from '../ui/layout.tsx';
import { Loaded, Notice } from '../ui/states.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { CapabilitiesTab } from './capabilities/capabilities-tab.tsx';
import { ChannelsTab } from './channels/channels-tab.tsx';
import { DenylistTab } from './denylist/denylist-tab.tsx';
import { DraftContext, useDraftOf } from './draft/draft.ts';
import { DraftBar } from './draft/draft-bar.tsx';
import { FileTab } from './file/file-tab.tsx';
import { HistoryTab } from './file/history-tab.tsx';
import { GrantsTab } from './grants/grants-tab.tsx';
import { JobsTab } from './jobs/jobs-tab.tsx';
import { KeysTab } from './keys/keys-tab.tsx';
import { messages } from './messages.ts';
import { PresetsTab } from './presets/presets-tab.tsx';
import { PrivacyTab } from './privacy/privacy-tab.tsx';
import { RiskRulesTab } from './privacy/risk-rules-tab.tsx';
import { RulesTab } from './rules/rules-tab.tsx';
import { VaultTab } from './vault/vault-tab.tsx';

const TABS = [
  ['presets', PresetsTab],
  ['rules', RulesTab],
  ['denylist', DenylistTab],
  ['grants', GrantsTab],
  ['risk', RiskRulesTab],
  ['privacy', PrivacyTab],
  ['jobs', JobsTab],
  ['capabilities', CapabilitiesTab],
  ['vault', VaultTab],
  ['keys', KeysTab],
  ['channels', ChannelsTab],
  ['file', FileTab],
  ['history', HistoryTab],
] as const;

function Sections({ saved, context }: { saved: StoredPolicy; context: PolicyContext }) {
  const t = useMessages(messages);
  const draft = useDraftOf(saved, context);
  const problems = context.user?.problems ?? [];
  return (
    <DraftContext value={draft}>
      {problems.length > 0 && (
        <Notice tone="danger">
          <Untrusted text={problems.join(' ')} />
        </Notice>
      )}
      {[saved.document.mode, draft.own.mode].includes('observe') && <Notice tone="warning">{t.observing}</Notice>}
      <Tabs label={t.title} base="/policy" tabs={TABS.map(([id, Tab]) => ({ id, label: t[id], content: <Tab /> }))} />
      {draft.isChanged && <DraftBar />}
    </DraftContext>
  );
}

export default function PolicyPage() {
  const t = useMessages(messages);
  const saved = useApi<{ policy: StoredPolicy }>('/api/policy', { on: ['policy'] });
  const context = useApi<PolicyContext>('/api/policy/context', { on: ['policy'] });
  const version = saved.data?.policy.version;
  return (
    <>
      <PageHeader
        title={t.title}
        description={t.description}
        actions={version ? <Badge>{t.version(version)}</Badge> : null}
      />
      <Loaded from={saved}>
        {({ policy }) => <Loaded from={context}>{(around) => <Sections saved={policy} context={around} />}</Loaded>}
      </Loaded>
    </>
  );
}
