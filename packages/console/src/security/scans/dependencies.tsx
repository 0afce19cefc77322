import type { DependencyScanRecord, DependencyScanRequest } from '@checkrein/sdk/wire';
import { skipToken, useQuery } from '@tanstack/react-query';
import { DownloadIcon, PackageCheckIcon, PackageSearchIcon, PackageXIcon } from 'lucide-react';
import { useId } from 'react';
import { api } from '../../api/client.ts';
import { queryClient, useChange } from '../../api/queries.ts';
import { saveFile } from '../../api/save-file.ts';
import { useFormats } from '../../i18n/formats.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { Button } from '../../ui/button.tsx';
import { Code, Untrusted } from '../../ui/code.tsx';
import { Choice, Field } from '../../ui/field.tsx';
import { Card, Stats } from '../../ui/layout.tsx';
import { EmptyState, Loading, Notice } from '../../ui/states.tsx';
import { SEVERITIES, SeverityList } from './findings.tsx';
import { messages } from './messages.ts';
import { OnLaptop, useScope } from './scope.tsx';

/** A scan sends names out, so only a click starts one. Its result is kept while other tabs are looked at. */
const LAST_SCAN = ['last dependency scan'];

function Result({ scan }: { scan: DependencyScanRecord }) {
  const t = useMessages(messages);
  const { number } = useFormats();
  const { vulnerabilities, checked, problems, notes, lockfiles, dependabot, sbom } = scan;
  const stats = SEVERITIES.map((severity) => ({
    label: t[severity],
    value: checked > 0 ? number(vulnerabilities.filter((one) => one.severity === severity).length) : '–',
  }));
  const download = lockfiles.length > 0 && (
    <Button icon={DownloadIcon} onClick={() => saveFile('sbom.cdx.json', new Blob([JSON.stringify(sbom, null, 2)]))}>
      {t.sbom}
    </Button>
  );
  const isComplete = checked > 0 && problems.length === 0;
  return (
    <>
      {[...problems, ...notes].map((text) => (
        <Notice key={text} tone={problems.includes(text) ? 'warning' : 'neutral'}>
          <Untrusted text={text} />
        </Notice>
      ))}
      <Stats stats={[{ label: t.checked, value: number(checked) }, ...stats]} />
      <Card title={t.vulnerabilities} description={<Code text={lockfiles.join(', ')} />} actions={download}>
        <SeverityList
          findings={vulnerabilities}
          title={({ summary, id }) => summary || id}
          details={({ id, aliases, name, version, fixed_in, lockfile }) => (
            <>
              <div>
                <Code text={`${name} ${version ?? ''}`} /> ·{' '}
                <Untrusted text={fixed_in ? t.fixedIn(fixed_in) : t.noFix} />
              </div>
              <div className="muted">
                <a href={`https://osv.dev/vulnerability/${encodeURIComponent(id)}`} target="_blank" rel="noreferrer">
                  <Untrusted text={id} />
                </a>{' '}
                <Untrusted text={aliases.join(' ')} /> {lockfiles.length > 1 && <Code text={lockfile} />}
              </div>
            </>
          )}
        />
        {vulnerabilities.length === 0 && (
          <EmptyState
            icon={isComplete ? PackageCheckIcon : PackageXIcon}
            title={isComplete ? t.noneKnown : t.unchecked}
          >
            {isComplete ? t.noneKnownHelp : t.uncheckedHelp}
          </EmptyState>
        )}
      </Card>
      {dependabot && (
        <Card title={t.pulls}>
          {dependabot.map(({ number: pull, title, url }) => (
            <a key={pull} href={/^https?:\/\//.test(url) ? url : undefined} target="_blank" rel="noreferrer">
              <Untrusted text={`#${pull} ${title}`} />
            </a>
          ))}
          {dependabot.length === 0 && <p className="muted">{t.noPulls}</p>}
        </Card>
      )}
    </>
  );
}

function LocalDependencies() {
  const t = useMessages(messages);
  const { projects, cwd } = useScope();
  const list = useId();
  const last = useQuery<DependencyScanRecord>({ queryKey: LAST_SCAN, queryFn: skipToken }).data;
  const scanning = useChange(
    (request: DependencyScanRequest) => api.post<DependencyScanRecord>('/api/dependencies/scan', request),
    { onDone: (scan) => queryClient.setQueryData(LAST_SCAN, scan) },
  );
  function scan(form: FormData) {
    const [path = '', token] = ['path', 'token'].map((name) => String(form.get(name)).trim());
    scanning.mutate({ path, offline: form.has('offline'), github_token: token || undefined });
  }
  const empty = (
    <Card flush>
      <EmptyState icon={PackageSearchIcon} title={t.notScanned}>
        {t.notScannedHelp}
      </EmptyState>
    </Card>
  );
  return (
    <>
      <Card>
        <form
          className="security-form"
          onSubmit={(event) => {
            event.preventDefault();
            scan(new FormData(event.currentTarget));
          }}
        >
          <Field label={t.path} hint={t.pathHelp}>
            <input name="path" className="mono" list={list} defaultValue={cwd} required spellCheck={false} />
          </Field>
          <Field label={t.token} hint={t.tokenHelp}>
            <input name="token" type="password" autoComplete="new-password" />
          </Field>
          <div className="row">
            <Button type="submit" tone="primary" icon={PackageSearchIcon} busy={scanning.isPending}>
              {t.scan}
            </Button>
            <Choice name="offline" label={t.offline} />
          </div>
          <datalist id={list}>
            {projects.map((path) => (
              <option key={path} value={path} />
            ))}
          </datalist>
        </form>
      </Card>
      {scanning.isPending ? <Loading /> : last ? <Result scan={last} /> : empty}
    </>
  );
}

export const Dependencies = () => (
  <OnLaptop command="checkrein scan deps">
    <LocalDependencies />
  </OnLaptop>
);
