import { baseName } from '../paths/posix-path.ts';

/** What an agent host cannot work without. */
export interface AgentNeeds {
  /** Below home. It writes its sessions and reads its own login there. */
  folders: string[];
  /** The variable that moves the first of them. */
  folderVariable?: string;
  domains: string[];
  /** The variable that names another address for its model. */
  urlVariable?: string;
}

const AGENTS: Record<string, AgentNeeds> = {
  claude: {
    folders: ['.claude'],
    folderVariable: 'CLAUDE_CONFIG_DIR',
    domains: ['*.anthropic.com', 'claude.ai', '*.claude.com'],
    urlVariable: 'ANTHROPIC_BASE_URL',
  },
  codex: {
    folders: ['.codex'],
    folderVariable: 'CODEX_HOME',
    domains: ['api.openai.com', 'auth.openai.com', 'chatgpt.com'],
    urlVariable: 'OPENAI_BASE_URL',
  },
  gemini: {
    folders: ['.gemini'],
    domains: ['generativelanguage.googleapis.com', 'cloudcode-pa.googleapis.com', 'oauth2.googleapis.com'],
    urlVariable: 'GOOGLE_GEMINI_BASE_URL',
  },
  copilot: { folders: ['.copilot'], domains: ['*.githubcopilot.com', 'api.github.com'] },
  qwen: { folders: ['.qwen'], domains: ['*.qwen.ai'], urlVariable: 'OPENAI_BASE_URL' },
  opencode: { folders: ['.local/share/opencode', '.local/state/opencode'], domains: ['opencode.ai', 'models.dev'] },
};

export const needsOf = (program: string): AgentNeeds =>
  Object.entries(AGENTS).find(([name]) => name === baseName(program))?.[1] ?? { folders: [], domains: [] };
