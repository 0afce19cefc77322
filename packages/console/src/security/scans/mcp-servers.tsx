import type { GatewayDecision, GatewayServer, GatewayServerList } from '@checkrein/sdk/wire';
import { PlugIcon } from 'lucide-react';
import { Fragment, useState } from 'react';
import { api } from '../../api/client.ts';
import { useApi, useChange } from '../../api/queries.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { DiffView } from '../../inbox/diff-view.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Code, CodeBlock, Untrusted } from '../../ui/code.tsx';
import { Card } from '../../ui/layout.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { useRefetch } from '../use-refetch.ts';
import { useAudit } from './audit-score.tsx';
import { Findings, Scanned } from './findings.tsx';
import { messages } from './messages.ts';
import { OnLaptop, ScanBar } from './scope.tsx';
import { TrustDialog } from './trust-dialog.tsx';

type HeldTool = GatewayServer['held'][number];

/** A decision is about a name, so it covers each launch command that has that name. */
interface Review {
  name: string;
  digest: string;
  namesakes: GatewayServer[];
  tool?: string;
}

const TONES = { trusted: 'success', held: 'warning', rejected: 'danger' } as const;

const decide = (decision: GatewayDecision) => api.post('/api/mcp-servers/trust', decision);
const textOf = (definition: object) => JSON.stringify(definition, null, 2);

/** In full: the part left out could be the one that matters. */
const Definition = ({ tool, was }: HeldTool) =>
  was ? <DiffView before={textOf(was)} after={textOf(tool)} /> : <CodeBlock text={textOf(tool)} />;

function ReviewDialog({ name, digest, namesakes, tool, onClose }: Review & { onClose(): void }) {
  const t = useMessages(messages);
  const heldBy = ({ held, rejected_tools }: GatewayServer) =>
    tool === undefined
      ? held
      : [...held, ...rejected_tools.flatMap((one) => one.held ?? [])].filter((one) => one.tool.name === tool);
  const against = namesakes.flatMap((server) => [
    ...(tool === undefined ? server.findings : []),
    ...heldBy(server).flatMap(({ findings }) => findings),
  ]);
  return (
    <TrustDialog
      title={tool === undefined ? t.trustServer : t.trust}
      description={<Code text={tool === undefined ? name : `${name}: ${tool}`} />}
      label={t.trust}
      against={against}
      save={(force) => decide({ name, tool, digest, choice: force ? 'force' : 'trust' })}
      onClose={onClose}
    >
      <p className="muted">{t.trustHelp}</p>
      {namesakes.map((server) => (
        <Fragment key={server.target}>
          <CodeBlock text={server.target} />
          {heldBy(server).map((held) => (
            <Definition key={held.tool.name} {...held} />
          ))}
        </Fragment>
      ))}
    </TrustDialog>
  );
}

function ServerRow({ server, review }: { server: GatewayServer; review(tool?: string): void }) {
  const t = useMessages(messages);
  const { name, target, state, findings, pinned, held, rejected_tools } = server;
  const reject = useChange((tool?: string) => decide({ name, tool, choice: 'reject' }), { done: t.saved });
  const needsLook = state !== 'trusted' || held.length > 0;
  const badges = (
    <>
      <span className="muted">{t.pinned(pinned)}</span>
      {held.length > 0 && <Badge tone="warning">{t.heldTools(held.length)}</Badge>}
      <Badge tone={TONES[state]}>{t.states[state]}</Badge>
    </>
  );
  return (
    <Scanned name={<Untrusted text={name} />} badges={badges} open={needsLook && state !== 'rejected'}>
      <CodeBlock text={target} />
      <Findings findings={findings} />
      {held.map((one) => (
        <Fragment key={one.tool.name}>
          <div className="security-bar">
            <p>
              <Code text={one.tool.name} /> <Badge tone="warning">{one.was ? t.hasChanged : t.isNew}</Badge>
            </p>
            <div className="row">
              <Button onClick={() => review(one.tool.name)}>{t.trust}</Button>
              <Button busy={reject.isPending} onClick={() => reject.mutate(one.tool.name)}>
                {t.reject}
              </Button>
            </div>
          </div>
          <Definition {...one} />
          <Findings findings={one.findings} />
        </Fragment>
      ))}
      {rejected_tools.map(({ name: tool }) => (
        <div key={tool} className="security-bar">
          <p>
            <Code text={tool} /> <Badge tone="danger">{t.states.rejected}</Badge>
          </p>
          <Button onClick={() => review(tool)}>{t.trust}</Button>
        </div>
      ))}
      <div className="row">
        {needsLook && <Button onClick={() => review()}>{state === 'trusted' ? t.trustHeld : t.trustServer}</Button>}
        {state !== 'rejected' && (
          <Button busy={reject.isPending} onClick={() => reject.mutate(undefined)}>
            {t.rejectServer}
          </Button>
        )}
      </div>
    </Scanned>
  );
}

function LocalServers() {
  const t = useMessages(messages);
  const reading = useApi<GatewayServerList>('/api/mcp-servers', { on: ['mcp-server'] });
  useRefetch(reading, 10_000);
  const audit = useAudit();
  const [review, setReview] = useState<Review>();
  const both = { isFetching: audit.isFetching, refetch: () => [audit.refetch(), reading.refetch()] };
  function rowOf(server: GatewayServer, _: number, all: GatewayServer[]) {
    const { name, target, digest } = server;
    const namesakes = all.filter((other) => other.name === name);
    return (
      <ServerRow
        key={`${name} ${target}`}
        server={server}
        review={(tool) => setReview({ name, digest, namesakes, tool })}
      />
    );
  }
  return (
    <>
      <ScanBar of={both}>{t.gatewayHelp}</ScanBar>
      <Card title={t.gateway} flush>
        <Loaded from={reading}>
          {({ servers }) =>
            servers.length > 0 ? (
              servers.map(rowOf)
            ) : (
              <EmptyState icon={PlugIcon} title={t.noServers}>
                {t.noServersHelp} <code>checkrein mcp gateway --</code>
              </EmptyState>
            )
          }
        </Loaded>
      </Card>
      <Card title={t.inConfigs}>
        <Loaded from={audit}>
          {({ checkers }) => {
            const findings = checkers.find(({ id }) => id === 'mcp_auth')?.findings ?? [];
            if (findings.length > 0) return <Findings findings={findings} />;
            return (
              <p className="muted">
                {t.inConfigsClean} <code>checkrein scan mcp</code>
              </p>
            );
          }}
        </Loaded>
      </Card>
      {review && <ReviewDialog {...review} onClose={() => setReview(undefined)} />}
    </>
  );
}

export const McpServers = () => (
  <OnLaptop command="checkrein trust mcp">
    <LocalServers />
  </OnLaptop>
);
