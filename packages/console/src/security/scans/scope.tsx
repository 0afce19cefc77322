import type { ProjectList } from '@checkrein/sdk/wire';
import { LaptopIcon, RefreshCwIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries.ts';
import { useMessages } from '../../i18n/i18n.ts';
import { setting } from '../../shell/setting.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/layout.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { messages } from './messages.ts';

const NO_PROJECT = 'none';
const chosenProject = setting<string>('project', '');

/** What the scans look at: the home folder, and the chosen project or else the latest. */
export function useScope() {
  const reading = useApi<ProjectList>('/api/security/projects');
  const chosen = chosenProject.useValue();
  const projects = reading.data?.projects ?? [];
  const cwd = chosen === NO_PROJECT ? undefined : projects.includes(chosen) ? chosen : projects[0];
  return { reading, projects, cwd };
}

/** Shows what needs this machine's disk, or on a team server the command to run on a laptop. */
export function OnLaptop({ command, children }: { command: string; children: ReactNode }) {
  const t = useMessages(messages);
  const elsewhere = (
    <Card flush>
      <EmptyState icon={LaptopIcon} title={t.remote}>
        {t.remoteHelp} <code>{command}</code>
      </EmptyState>
    </Card>
  );
  return <Loaded from={useScope().reading}>{({ local }) => (local ? children : elsewhere)}</Loaded>;
}

interface ScanBarProps {
  of: { isFetching: boolean; refetch(): unknown };
  /** It has no choice of project. */
  global?: boolean;
  children: ReactNode;
}

export function ScanBar({ of, global, children }: ScanBarProps) {
  const t = useMessages(messages);
  const { projects, cwd } = useScope();
  return (
    <div className="security-bar">
      <p className="muted">{children}</p>
      {!global && projects.length > 0 && (
        <label>
          {t.project}
          <select value={cwd ?? NO_PROJECT} onChange={({ target }) => chosenProject.set(target.value)}>
            {projects.map((path) => (
              <option key={path} value={path}>
                {path.split('/').at(-1)} ({path})
              </option>
            ))}
            <option value={NO_PROJECT}>{t.noProject}</option>
          </select>
        </label>
      )}
      <Button icon={RefreshCwIcon} aria-busy={of.isFetching} onClick={() => of.refetch()}>
        {t.again}
      </Button>
    </div>
  );
}
