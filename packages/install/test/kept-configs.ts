// Config files as people keep them, by file extension.
const THEIRS = { type: 'command', command: 'their-linter --check' };
const GROUPS = [{ matcher: 'Bash', hooks: [THEIRS] }];
const HOOKS = { PreToolUse: GROUPS, BeforeTool: GROUPS, preToolUse: [THEIRS], pre_run_command: [THEIRS] };
const JSON_TEXT = '{\n  "description": "naïve"\n}\n';
const TOML_TEXT = 'model = "gpt-5.5"\n\n[mcp_servers.demo]\ncommand = "node"\nargs = ["server.mjs"]\n';

const savedDifferently = (plain: string) => ({
  plain,
  empty: '',
  CRLF: plain.replaceAll('\n', '\r\n'),
  BOM: `\uFEFF${plain}`,
  'no final line break': plain.trimEnd(),
});

export const KEPT_CONFIGS = {
  '.json': {
    readable: {
      ...savedDifferently(JSON_TEXT),
      'one line': '{"description":"mine"}',
      tabs: JSON_TEXT.replace('  ', '\t'),
      comments: '// mine\n{\n  /* why */\n  "description": "mine" // last\n}\n',
      'trailing comma': '{\n  "description": "mine",\n}\n',
      "other tools' hooks": JSON.stringify({ hooks: HOOKS }, null, 4),
    },
    broken: { 'cut short': '{ "hooks": {', 'a list': '[]' },
  },
  '.toml': {
    readable: {
      ...savedDifferently(TOML_TEXT),
      tabs: TOML_TEXT.replaceAll(' = ', '\t=\t'),
      comments: `# mine\n${TOML_TEXT.trimEnd()} # why\n# last`,
      'trailing comma': 'notify = [\n  "say",\n]\n',
      "other tools' hooks": `[[hooks.PreToolUse]]\n[[hooks.PreToolUse.hooks]]\ntype = "command"\ncommand = "lint"\n\n[hooks.state."/x/hooks.json:stop:0:0"]\ntrusted_hash = "sha256:00"\n`,
    },
    broken: { 'cut short': 'model = "gpt', 'a key twice': 'a = 1\na = 2\n' },
  },
};
