// Takes the README's picture of the console: npx tsx tooling/docs/screenshot.ts
import { fileURLToPath } from 'node:url';
import { Checkrein } from '@checkrein/sdk';
import { launchBrowser } from '../e2e/console/browser.ts';
import { hold } from '../e2e/console/inbox.ts';
import { callHook, shellPayload } from '../e2e/harness/claude-hook.ts';
import { Machine } from '../e2e/harness/machine.ts';

const POLICY = `approvals: { via: inbox, holdSeconds: 0 }
custom:
  - id: deployment
    decision: ask
    reason: Deployment settings need a second look.
    match: { paths: deploy.yaml }
    examples: { match: [touch deploy.yaml] }
`;

const browser = await launchBrowser();
const machine = new Machine();
try {
  await machine.activate();
  machine.write('~/.checkrein/policy.yaml', POLICY);
  machine.write('deploy.yaml', 'replicas: 3\nregion: eu-west\n');
  const edit = { file_path: machine.path('deploy.yaml'), old_string: 'replicas: 3', new_string: 'replicas: 0' };
  await callHook(machine, shellPayload(machine, 'npm run build && git push --force origin main'));
  await callHook(machine, shellPayload(machine, '', { tool_name: 'Edit', tool_input: edit }));
  await hold(
    new Checkrein({ home: machine.home, env: {}, agentId: 'migrator' }),
    machine,
    "psql -c 'DROP TABLE orders'",
  );

  const page = await browser.newPage({
    viewport: { width: 1280, height: 950 },
    deviceScaleFactor: 1.5,
    locale: 'en-US',
  });
  // The temp folder's name means nothing to a reader.
  await page.route('**/api/inbox', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(machine.home, '~') });
  });
  await page.goto(JSON.parse((await machine.cli('console', '--json')).stdout).url);
  await page.getByText('3 waiting').waitFor();
  await page.getByRole('article').first().focus();
  await page.screenshot({
    path: fileURLToPath(new URL('../../docs/console.png', import.meta.url)),
    animations: 'disabled',
  });
} finally {
  await browser.close();
  await machine.close();
}
