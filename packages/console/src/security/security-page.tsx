import './security.css';
import { useMessages } from '../i18n/i18n.ts';
import { PageHeader } from '../ui/layout.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { Health } from './health/health.tsx';
import { RateLimits } from './limits/rate-limits.tsx';
import { messages } from './messages.ts';
import { Overview } from './overview/overview.tsx';
import { Configuration } from './scans/configuration.tsx';
import { Dependencies } from './scans/dependencies.tsx';
import { McpServers } from './scans/mcp-servers.tsx';
import { RuleFiles } from './scans/rule-files.tsx';
import { Skills } from './scans/skills.tsx';

export default function SecurityPage() {
  const t = useMessages(messages);
  const tabs = [
    { id: 'overview', label: t.overview, content: <Overview /> },
    { id: 'configuration', label: t.configuration, content: <Configuration /> },
    { id: 'skills', label: t.skills, content: <Skills /> },
    { id: 'mcp', label: t.mcp, content: <McpServers /> },
    { id: 'rule-files', label: t.ruleFiles, content: <RuleFiles /> },
    { id: 'dependencies', label: t.dependencies, content: <Dependencies /> },
    { id: 'limits', label: t.limits, content: <RateLimits /> },
    { id: 'health', label: t.health, content: <Health /> },
  ];
  return (
    <>
      <PageHeader title={t.title} description={t.description} />
      <Tabs label={t.title} base="/security" tabs={tabs} />
    </>
  );
}
