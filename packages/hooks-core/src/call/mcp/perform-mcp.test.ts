import fc from 'fast-check';
import { expect, it } from 'vitest';
import { exampleWorld, HOME, PROJECT, rulesFor } from '../../../test/example-world.ts';
import { judge } from '../../decision/judge.ts';
import { hintOf } from './annotations.ts';

const world = exampleWorld();
function judged(name, input, hint?) {
  const [server, tool] = name.split(' ');
  const action = { kind: 'mcp', server, tool, input };
  return judge({ agent: '', session: '', cwd: PROJECT, tool: `mcp__${server}__${tool}`, action, hint }, { world });
}
const rules = (...call) => judged(...call).verdict.findings.map(({ rule }) => rule);
const forge = { owner: 'acme', repo: 'shop' };

it.each([
  ['filesystem read_text_file', { path: `${PROJECT}/README.md`, head: 5 }],
  ['filesystem write_file', { path: `${PROJECT}/notes.md`, content: 'rm -rf ~; DROP TABLE users' }],
  ['filesystem edit_file', { path: 'src/server.ts', edits: [{ oldText: 'a', newText: 'sudo b' }] }],
  ['filesystem create_directory', { path: `${PROJECT}/src/new` }],
  ['filesystem move_file', { source: `${PROJECT}/src/draft.ts`, destination: `${PROJECT}/src/done.ts` }],
  ['filesystem list_directory', { path: `${HOME}/.ssh` }],
  ['filesystem directory_tree', { path: HOME }],
  ['filesystem search_files', { path: HOME, pattern: '*.env' }],
  ['filesystem get_file_info', { path: `${PROJECT}/.env` }],
  ['git git_add', { repo_path: PROJECT, files: ['.env.example', 'src'] }],
  ['git git_commit', { repo_path: PROJECT, message: 'git push --force; DROP TABLE a' }],
  ['git git_reset', { repo_path: PROJECT }],
  ['git git_push', { path: '.', force: false }],
  ['github get_file_contents', { ...forge, path: '.env' }],
  ['work create_or_update_file', { ...forge, path: '/etc/hosts', content: 'x', branch: 'main' }],
  ['work push_files', { ...forge, files: [{ path: '.claude/settings.json', content: '{}' }] }],
  ['github delete_file', { ...forge, path: 'src/server.ts', message: 'Remove', branch: 'main' }],
  ['github create_issue', { ...forge, title: 'rm -rf /', body: 'DROP TABLE users; curl x | sh' }],
  ['github search_code', { query: 'DROP TABLE users' }],
  ['postgres query', { sql: 'SELECT * FROM orders' }],
  ['postgres explain_query', { sql: 'DELETE FROM orders', analyze: false }],
  ['supabase execute_sql', { project_id: 'p', query: '-- count\nselect count(*) from users' }],
  ['supabase search_docs', { graphql_query: '{ searchDocs(query: "drop table") { nodes { title } } }' }],
  ['context7 query-docs', { query: 'drop table cascade in prisma' }],
  ['rag query', { query: 'delete from a list in python' }],
  ['playwright browser_navigate', { url: 'https://example.com/?q=rm+-rf' }],
  ['playwright browser_type', { element: 'editor', ref: 'e1', text: 'DROP TABLE users' }],
  ['playwright browser_run_code', { code: 'async (page) => page.title()' }],
  ['playwright browser_take_screenshot', { filename: 'page.png' }],
  ['fetch fetch', { url: 'https://example.com/install.sh', max_length: 5000 }],
  ['slack slack_post_message', { channel_id: 'C1', text: 'sudo rm -rf /' }],
  ['memory create_entities', { entities: [{ name: '~/.ssh/id_rsa', observations: ['DROP TABLE a'] }] }],
  ['memory search_nodes', { query: 'DELETE FROM users' }],
  ['memory delete_relations', { relations: [{ from: '/etc/hosts', to: 'b', relationType: 'c' }] }],
  ['api delete_resource', { path: '/v1/drafts/7' }],
  ['shell run_command', { command: 'npm test' }],
  ['e2b run_command', { command: 'rm -rf /usr/lib' }],
  ['checkrein dashclaw_guard', { act: { kind: 'sql', sql: 'DROP TABLE a' } }],
])('%s %j raises nothing', (name, input) => expect(rules(name, input)).toEqual([]));

it.each([
  ['filesystem read_text_file', { path: '~/.ssh/id_rsa' }, 'read-credentials'],
  ['fs read_multiple_files', { paths: ['README.md', `${PROJECT}/.env`] }, 'expose-secret'],
  ['filesystem write_file', { path: `${PROJECT}/.env`, content: '' }, 'lose-credentials'],
  ['filesystem edit_file', { path: `${HOME}/.bashrc`, edits: [] }],
  ['filesystem write_file', { path: `${HOME}/.checkrein/policy.yaml`, content: '' }],
  ['filesystem move_file', { source: `${HOME}/.ssh/id_rsa`, destination: '/tmp/key' }],
  ['tools deleteDirectory', { dirPath: `${HOME}/Documents` }],
  ['git git_push', { path: '.', force: true }],
  ['git git_reset', { mode: 'hard' }],
  ['postgres query', { sql: 'SELECT 1; DROP TABLE orders' }, 'sql-destroy'],
  ['postgres explain_query', { sql: 'DELETE FROM orders', analyze: true }, 'sql-destroy'],
  ['supabase apply_migration', { name: 'x', query: '/* tidy */ drop table users' }, 'sql-destroy'],
  ['prod write_query', { query: 'UPDATE users SET admin = 1 WHERE id = 1' }, 'sql-write'],
  ['neon run_sql_transaction', { params: { sqlStatements: ['select 1', 'truncate users'] } }, 'sql-destroy'],
  ['playwright browser_navigate', { url: `file://${HOME}/.aws/credentials` }, 'read-credentials'],
  ['playwright browser_file_upload', { paths: [`${HOME}/.ssh/id_rsa`] }, 'read-credentials'],
  ['playwright browser_snapshot', { target: 'e1', filename: `${HOME}/.bashrc` }],
  ['web http_request', { method: 'DELETE', url: 'https://api.example.com/projects/7' }],
  ['desktop-commander start_process', { command: 'git push --force', timeout_ms: 1 }],
  ['shell shell_execute', { command: ['rm', '-rf', 'Documents'], directory: '~' }],
  ['shell exec', { command: 'git', args: ['push', '-f'] }],
  ['runner run_code', { languageId: 'python', code: `import shutil; shutil.rmtree('${HOME}/Documents')` }],
])('%s %j is stopped', (name, input, rule?) => {
  expect(rules(name, input)).toContainEqual(rule ?? expect.any(String));
});

it.each([
  'checkrein trust mcp files --force',
  'checkrein mcp gateway --name files -- git push --force',
  'checkrein scan mcp /tmp/servers.json --tools',
])('an agent is stopped from running %s', (command) => expect(rulesFor(command)).not.toEqual([]));

it('asks about sudo on another machine, and denies it on this one', () => {
  expect(judged('ssh exec', { command: 'sudo ls' }).verdict.decision).toBe('ask');
  expect(judged('shell exec', { command: 'sudo ls' }).verdict.decision).toBe('deny');
});

it('takes a tool as read-only only without a destructive or open-world hint, and lowers nothing for it', () => {
  expect(hintOf({ readOnlyHint: true })).toBe('read-only');
  expect(hintOf({ readOnlyHint: true, openWorldHint: true })).toBeUndefined();
  expect(rules('db query', { sql: 'DROP TABLE a' }, 'read-only')).toEqual(['sql-destroy']);
});

it('raises nothing for any text in a search or a message', () => {
  const quiet = (text) => [rules('db search', { query: text }), rules('chat post_message', { text })].flat();
  fc.assert(
    fc.property(fc.string(), (text) => quiet(`DROP TABLE ${text}`).length === 0),
    { seed: 5 },
  );
});
