import { describe, expect, test } from 'vitest';
import { assumedWorld, downloadsPackages, judge, registryVariables } from '../index.ts';
import { nearMissOf, slopcheck } from './index.ts';

const [home, cwd] = ['/home/dev', '/home/dev/shop'];

function judged(command, files = {}) {
  const texts = new Map(
    Object.entries(files).map(([path, text]) => [
      path.startsWith('/') ? path : path.startsWith('~') ? home + path.slice(1) : `${cwd}/${path}`,
      typeof text === 'object' ? JSON.stringify(text) : text,
    ]),
  );
  const inside = (folder) => [...texts.keys()].filter((path) => path.startsWith(`${folder}/`));
  const world = {
    ...assumedWorld({ cwd, home }),
    readText: (path) => texts.get(path),
    kind: (path) =>
      texts.has(path) ? 'file' : inside(path).length > 0 || cwd.startsWith(path) ? 'directory' : 'missing',
    list: (folder) => [...new Set(inside(folder).map((path) => path.slice(folder.length + 1).split('/')[0]))],
  };
  return judge({ agent: '', session: '', cwd, tool: 'shell', action: { kind: 'shell', command } }, { world });
}

/** The names that would leave the machine. */
async function sent(command, files = {}, env = {}) {
  const names = [];
  const lookUp = async ({ name }) => names.push(name) && 'present';
  await slopcheck(judged(command, files), { variables: registryVariables(env), lookUp });
  return names.join(' ');
}

const lines = (text) => text.trim().split(/\n\s*/);

test.each(
  lines(`npm install zorp
  npm i -D zorp@^2 react
  npm isntall --omit dev --save-exact zorp@latest
  npm --prefix web add mine@npm:zorp@1
  npm i -g "zorp@$VERSION"
  npm i zorp --registry https://registry.npmjs.org/
  pnpm add -w zorp
  pnpm --filter web add zorp --save-dev
  yarn add zorp@npm:^1.0.0
  yarn global add zorp
  yarn workspace web add -D zorp
  bun a -d zorp
  corepack pnpm@9 add zorp
  npx -y zorp init other
  npx -p zorp -p typescript tool
  npm exec -- zorp@2 other
  pnpm dlx zorp
  yarn dlx -p zorp tool
  bunx --bun zorp
  deno run -A npm:zorp
  cd web && time bash -c 'npm i zorp' 2>&1 | tail -3
  for name in react zorp; do npm i $name; done
  pip install Zorp
  pip3.12 install -U --target vendor 'zorp[a,b]>=1,<2' requests
  pip install zorp[all]
  pip install "zorp==1.0; python_version<'3.12'"
  .venv/bin/python -m pip --timeout 5 install zorp==$V
  pip download -d wheels zorp
  uv pip install -p 3.12 zorp
  uv add --dev --group lint zorp
  uv tool install -p 3.12 zorp@latest
  uvx zorp@1.2 other
  uvx --from 'zorp[cli]' tool
  uv run --with 'requests[a,b]>=2,<3,zorp' main.py
  uv run python -m pip install zorp
  pipx run --spec zorp tool
  pipx inject mine zorp
  poetry add -G dev zorp@^2
  pdm add zorp
  pipenv install zorp
  echo zorp > new.txt && pip install -r new.txt`),
)('%s looks up zorp', async (command) => expect(await sent(command)).toBe('zorp'));

test.each([
  ['npm i @acme/zorp@1.0.0 x@npm:@acme/blip', '@acme/zorp @acme/blip'],
  ['npm create zorp@latest my-app', 'create-zorp'],
  ['pnpm create @acme', '@acme/create'],
  ['npm init @acme/zorp', '@acme/create-zorp'],
  ['pip install Zorp_Blip..py zorp-blip-py', 'zorp-blip-py'],
])('%s looks up %s', async (command, names) => expect(await sent(command)).toBe(names));

test('requirements files are followed as people save them', async () => {
  const files = {
    'requirements.txt':
      '\uFEFF# deps\r\n-r more/dev.txt\r\nzorp==1 \\\r\n  --hash=sha256:ab\r\n-e ./lib\r\nx @ git+https://a/b\r\n',
    'more/limits.txt': 'unwanted==1',
    'more/dev.txt': '--requirement=../requirements.txt\nBlip ; os_name == "nt"  # why\n-c limits.txt',
  };
  expect(await sent('pip install -qr requirements.txt', files)).toBe('zorp blip');
  expect(await sent('uv pip sync requirements.txt', files)).toBe('zorp blip');
});

test('a bare install checks what the manifest has gained since the lock', async () => {
  const files = {
    'package.json': { dependencies: { zorp: '^1', old: '1', react: '19', here: 'workspace:*', far: 'a/b' } },
    'package-lock.json': '{"packages":{"node_modules/old":{}}}',
    'pyproject.toml': '[project]\nname = "shop"\ndependencies = ["blip>=1", "Old_One", "shop[x]"]',
    'uv.lock': '[[package]]\nname = "old-one"',
  };
  for (const command of ['npm install', 'yarn', 'pnpm i']) expect(await sent(command, files)).toBe('zorp');
  for (const command of ['uv sync', 'pip install -e .[dev]']) expect(await sent(command, files)).toBe('blip');
  for (const command of ['npm ci', 'pnpm i --frozen-lockfile', 'uv sync --locked'])
    expect(await sent(command, files)).toBe('');
});

test.each(
  lines(`npm test\npnpm exec zorp\nyarn zorp\nyarn -v\nnpx --no-install zorp\nnpm init -y\nuv run zorp\npip list\nnpm i zorp --help
  npm i --offline zorp\ngit commit -m "npm install zorp"\nnpx blip\npoetry run zorp`),
)('%s downloads nothing', (command) =>
  expect(downloadsPackages(judged(command, { '~/node_modules/.bin/blip': '' }))).toBe(false),
);

describe('no name is sent', () => {
  test.each(
    lines(`npm i ./zorp ../zorp /zorp zorp.tgz file:zorp zorp@link:../z zorp@workspace:* zorp@catalog:
    npm i acme/zorp github:acme/zorp git@github.com:acme/zorp.git git+ssh://h/zorp zorp@https://h/z.tgz jsr:@a/zorp
    pip install . ./zorp zorp-1.0-py3-none-any.whl git+https://h/zorp 'zorp @ https://h/z.zip' -e zorp
    npm i $NAME zorp$SUFFIX
    pnpm add zorp --workspace
    npm i zorp --registry=https://npm.corp.example
    npm i zorp --registry https://registry.npmjs.org.corp.example
    npx --registry "$R" zorp
    npm i @acme/zorp --@acme:registry=https://npm.corp.example
    pnpm add zorp --config.registry=https://npm.corp.example
    NPM_CONFIG_REGISTRY=https://npm.corp.example npm i zorp
    export YARN_NPM_REGISTRY_SERVER=$R; yarn add zorp
    env npm_config_@acme:registry=https://npm.corp.example npm i @acme/zorp
    npm config set registry https://npm.corp.example && npm i zorp
    echo registry=https://npm.corp.example >> .npmrc; npm i zorp
    cp /srv/settings .npmrc; npm i zorp
    source .env && pip install zorp
    pip install $FLAGS zorp
    pip install -i https://py.corp.example zorp
    pip install zorp --extra-index-url=https://py.corp.example
    pip install -f wheels zorp
    pip install -r unreadable.txt zorp
    PIP_INDEX_URL=https://py.corp.example python -m pip install zorp
    uv add --index corp=https://py.corp.example zorp
    pipx install zorp --pip-args='--extra-index-url x'
    poetry add --source corp zorp
    cd "$SOMEWHERE" && npm i zorp
    ssh build npm i zorp
    docker exec web pip install zorp`),
  )('for %s', async (command) => expect(await sent(command)).toBe(''));

  const URL = 'https://user:word@corp.example/x';
  test.each([
    ['node_modules/@acme/zorp/package.json', '{}'],
    ['package-lock.json', '{"packages":{"node_modules/@acme/zorp":{}}}'],
    ['pnpm-lock.yaml', "packages:\n  '@acme/zorp@1.0.0':\n"],
    ['yarn.lock', '"@acme/zorp@^1":\n'],
    ['bun.lock', '    "@acme/zorp": ["@acme/zorp@1.0.0"]'],
    ['.npmrc', `\uFEFFregistry = "${URL}"\r\n`],
    ['.npmrc', `@acme:registry=\${CORP}`],
    ['~/.npmrc', `@acme:registry=${URL}`],
    ['~/.npmrc', `//registry.npmjs.org/:_authToken=\${TOKEN}`],
    ['/home/.npmrc', `registry=${URL}`],
    ['/usr/local/etc/npmrc', `registry=${URL}`],
    ['~/.config/pnpm/rc', `registry=${URL}`],
    ['.yarnrc', `"@acme:registry" "${URL}"`],
    ['~/.yarnrc.yml', `npmScopes:\n  acme:\n    npmRegistryServer: ${URL}`],
    ['.yarnrc.yml', 'npmRegistryServer: [broken'],
    ['pnpm-workspace.yaml', `registries:\n  "@acme": ${URL}`],
    ['bunfig.toml', `[install.scopes]\nacme = { url = "${URL}" }`],
    ['~/.bunfig.toml', `[install]\nregistry = "${URL}"`],
  ])('for npm with %s holding %j', async (path, text) =>
    expect(await sent('npm i @acme/zorp', { [path]: text })).toBe(''),
  );

  test.each([
    ['poetry.lock', '[[package]]\nname = "Zorp"'],
    ['/etc/pip.conf', `[global]\nindex-url = ${URL}`],
    ['~/.config/pip/pip.conf', `[install]\r\nExtra_Index_Url:\r\n  https://pypi.org/simple\r\n  ${URL}`],
    ['.venv/pip.conf', '[global]\nno-index = true'],
    ['uv.toml', `[[index]]\nurl = "${URL}"`],
    ['~/.config/uv/uv.toml', `[pip]\nextra-index-url = ["${URL}"]`],
    ['pyproject.toml', `[[tool.uv.index]]\nurl = "${URL}"`],
    ['pyproject.toml', '[tool.uv.sources]\nZorp = { workspace = true }'],
    ['pyproject.toml', `[[tool.poetry.source]]\nurl = "${URL}"`],
    ['Pipfile', `[[source]]\nurl = "${URL}"`],
    ['requirements.txt', `--extra-index-url ${URL}`],
  ])('for pip with %s holding %j', async (path, text) =>
    expect(await sent('pip install zorp -r requirements.txt', { 'requirements.txt': '', [path]: text })).toBe(''),
  );

  test('under the index of a constraints file', async () =>
    expect(await sent('pip install zorp -c c.txt', { 'c.txt': `-i ${URL}` })).toBe(''));

  test('for a package of the workspace', async () => {
    const member = { 'libs/deep/a/package.json': { name: 'zorp' } };
    expect(await sent('npm i zorp', { ...member, 'package.json': { workspaces: ['libs/*/*'] } })).toBe('');
    expect(await sent('pnpm add zorp', { ...member, 'pnpm-workspace.yaml': 'packages:\n  - "libs/**"' })).toBe('');
  });

  test('under the variables that were saved, which keep no password', async () => {
    const env = { npm_config_registry: URL, UV_INDEX: `corp=${URL}`, NPM_TOKEN: 'x' };
    expect(await sent('npm i zorp; uv add zorp', {}, env)).toBe('');
    expect(registryVariables(env)).toEqual({
      npm_config_registry: 'https://corp.example',
      UV_INDEX: 'https://corp.example',
    });
  });
});

test('a private scope, a comment, an overridden registry or an explicit index hides no other name', async () => {
  const files = {
    '~/.npmrc': 'registry=https://corp.example\n@acme:registry=https://corp.example',
    '.npmrc': 'registry=https://registry.npmjs.org/\n; registry=https://corp.example',
    'pyproject.toml': '[[tool.uv.index]]\nurl = "https://corp.example"\nexplicit = true',
  };
  expect(await sent('npm i @acme/a @other/b zorp && uv add blip', files)).toBe('@other/b zorp blip');
});

test.each([
  ['npm i -g zorp', {}],
  ['npm install zorp --location=global', {}],
  ['pnpm add --global zorp', {}],
  ['yarn global add zorp', {}],
  ['npm i zorp', { '~/package.json': { workspaces: ['shop'] }, 'package.json': {} }],
  ['cd web && npm i zorp', { 'web/package.json': {} }],
])("%s keeps to the user's private registry where it does not read the .npmrc nearby", async (command, more) => {
  const files = { '~/.npmrc': 'registry=https://corp.example', '.npmrc': 'registry=https://registry.npmjs.org/' };
  expect(await sent(command, { ...files, ...more })).toBe('');
  expect(await sent(command, { '.npmrc': files['.npmrc'], ...more })).toBe('zorp');
});

test('what the registry says decides', async () => {
  const outcome = async (command, lookUp) => {
    const { judgement, unchecked } = await slopcheck(judged(command), { variables: {}, lookUp });
    return [
      ...judgement.verdict.findings.map(({ rule, subject }) => `${rule}: ${subject}`),
      ...unchecked.map(({ why }) => why),
    ];
  };
  const says = (standing) => async () => standing;
  const fails = () => Promise.reject(new Error('down'));
  expect(await outcome('npm i zorp blip', says('missing'))).toEqual(['unknown-package: zorp, blip']);
  expect(await outcome('npm i zorp', says('present'))).toEqual([]);
  expect(await outcome('npm i zorp', fails)).toEqual(['down']);
  expect(await outcome('npm i lodahs', says('present'))).toEqual(['lookalike-package: lodahs (did you mean lodash?)']);
  expect(await outcome('npm i lodahs', says('established'))).toEqual([]);
  expect(await outcome('ssh build pip install reqeusts', fails)).toEqual([
    'lookalike-package: reqeusts (did you mean requests?)',
  ]);
});

test.each([
  [
    'npm',
    'expresss express,axois axios,crossenv cross-env,typescirpt typescript,reacct react,mongose mongoose,l0dash lodash,types-node @types/node',
  ],
  [
    'PyPI',
    'requets requests,numpyy numpy,djnago django,python-dateutils python-dateutil,colourama colorama,urlib3 urllib3,scikitlearn scikit-learn',
  ],
])('near misses on %s', (ecosystem, pairs) => {
  for (const [name, meant] of pairs.split(',').map((pair) => pair.split(' ')))
    expect(nearMissOf(ecosystem, name)).toBe(meant);
});

test.each([
  ['npm', 'preact vuex nuxt mysql2 color colors @types/nodes sqlite3 koa'],
  ['PyPI', 'boto psycopg pypdf2 tomli scapy jinja2 grequests'],
])('real packages on %s that resemble another pass', (ecosystem, names) =>
  expect(names.split(' ').filter((name) => nearMissOf(ecosystem, name))).toEqual([]),
);
