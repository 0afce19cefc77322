import type { SecretFormat } from './secret-format.ts';
import { describesASecret, SECRET_NAME } from './secret-name.ts';

// A quote that is followed by a space or an operator closes a string, as in `grep "password=" file`.
const OPENS = String.raw`(?![\s;|&),])`;
const PLAIN = String.raw`[^\s"'\\;|&<>]`;
const VALUE = `(?:${[
  String.raw`\\"${OPENS}([^"\\\n]+)`,
  String.raw`"${OPENS}([^"\\\n]+(?:\\.[^"\\\n]*){0,256}|(?:\\.[^"\\\n]*){1,256})`,
  String.raw`'${OPENS}([^'\n]+(?:(?:''|'\\''|'"'"')[^'\n]+){0,16})`,
  String.raw`(${PLAIN}+(?:\\[^\w\n"'\\]${PLAIN}*){0,64})`,
].join('|')})`;
/** Further arguments of the same command. */
const ARGUMENTS = String.raw`(?= )(?:[^\n;|&]|(?<=\\)\n){0,400}?[ \t]`;
const PATH = /^(?:~|\.{1,2})\/|^\/[a-z]+\/[\w./-]*$/;
const CODE = /^[A-Za-z_][\w.?]*[([]|^[A-Za-z_]+(?:\??\.[A-Za-z_]+)+[,)]*$|^[A-Za-z_]+[,)]+$|^[{[(=]|^\d{1,3}[,)]*$/;
const WORD = /^[A-Za-z_]{1,19}$/;

const pattern = (source: string, flags = '') => new RegExp(source, `g${flags}`);

function isAssignedSecret(value: string, match: RegExpExecArray): boolean {
  const [whole, name = '', separator = ''] = match;
  if (describesASecret(name) || PATH.test(value)) return false;
  if (/["']/.test(whole.charAt(whole.length - value.length - 1))) return true;
  if (separator === '=' && name === name.toUpperCase()) return true;
  if (CODE.test(value)) return false;
  if (separator === '=' || !WORD.test(value)) return true;
  // After a colon or a spaced `=`, a plain word is prose or code, unless it ends a line that sets a password.
  return /^pass/i.test(name) && /^[\r\n]?$/.test(match.input.charAt(match.index + whole.length));
}

/** Secrets that are known by what stands before them. */
export const CONTEXT_FORMATS: readonly SecretFormat[] = [
  {
    id: 'url-password',
    pattern: /:\/\/[^\s:/@"'[]{0,256}:([^\s/"']{1,512})(?=@)/g,
    examples: {
      match: ['psql postgres://app:«p@ss:w0rd»@db/shop', 'redis-cli -u redis://:«hunter2»@cache:6379'],
      notMatch: ['curl http://localhost:3000/@me', 'psql postgres://app:$PASSWORD@db', 'ssh://git@host:22/repo'],
    },
  },
  {
    id: 'url-token',
    pattern: /(?:https?:\/\/(?=[\w-]{20,256}@)|[?&](?:key|sig|signature|x-(?:amz|goog)-signature)=)([\w%+/=-]{16,})/gi,
    examples: {
      match: [
        'git clone https://«0a1b2c3d4e5f6a7b8c9d0e1f»@host/r',
        'curl "https://h/b?sv=1&sig=«Zm9vYmFyYmF6cXV4MTIz%3D»"',
      ],
      notMatch: ['curl https://host/items?key=name'],
    },
  },
  {
    id: 'authorization',
    pattern:
      /(?:authorization\\?["']?[ \t]{0,4}[:=][ \t]{0,4}\\?["']?(?:[a-z-]{3,12} (?=\S))?|\bbearer (?=[\w.~+/-]{16}))([\w.~+/=:|-]{6,})/gi,
    accepts: (value) => !/^(?:bearer|[A-Z]?[a-z]+)$/i.test(value) || /[a-z][A-Z]/.test(value) || value.length > 15,
    examples: {
      match: ['curl -H "Authorization: Bearer «abc123def»" h', `{"authorization": "Basic «dXNlcjpwYXNz»"}`],
      notMatch: ['curl -H "Authorization: Bearer $TOKEN" h', 'git commit -m "authorization: handle expired sessions"'],
    },
  },
  {
    id: 'cookie',
    pattern: /(?:cookie: ?|--cookie[ =]["']?)([\w.-]{1,64}=[^\s"'\\;]+(?:; ?[\w.-]{1,64}=[^\s"'\\;]+){0,64})/gi,
    accepts: (value) => !value.includes('$'),
    examples: { match: [`curl -H 'Cookie: «sid=a81f; theme=dark»' h`], notMatch: ['curl -H "Cookie: sid=$SID" h'] },
  },
  {
    id: 'secret',
    pattern: pattern(
      String.raw`(${SECRET_NAME})(?:\\?["']\]?)?([ \t]{0,16}(?::=|=>|=(?!=)|:(?![:/]))[ \t]{1,16}|=(?!=)|:(?=\\?["'])|(?<=-key|-token):)(?<![^ \t]=[ \t]+)${VALUE}`,
      'i',
    ),
    accepts: isAssignedSecret,
    examples: {
      match: [
        'PGPASSWORD=«hunter» psql',
        String.raw`PASSWORD=«a\$b(1» API_KEY=«abc.def» SECRET='«it'\''s»' make`,
        'export AWS_SECRET_ACCESS_KEY="«wJal/rXUt nFEMI»" && deploy',
        `{"clientSecret":"«s3cr3t»","user":"ann"}`,
        String.raw`curl -d "{\"password\": \"«s3cr3t»\"}" h`,
        'db:\n  password: «hunter»\n',
        'curl -H "X-Api-Key: «0a1b2c3d»" "h?access_token=«9z8y7x»&page=2"',
        'Server=db;Password=«s3cr3t»;Database=shop',
        'npm config set //registry/:_authToken=«123e4567-e89b-12d3-a456-426614174000»',
      ],
      notMatch: [
        'TOKEN=$(gh auth token) API_KEY="$KEY" SECRET=<secret> make',
        'TOKEN_FILE=token.txt max_tokens=4096 TOKEN= make',
        'GOOGLE_APPLICATION_CREDENTIALS=./key.json node app',
        'grep "password=" .env | grep "x"',
        'const token = await getToken(); login(password=password)',
        'git commit -m "token: refresh before expiry"',
        'docker run -v /etc/passwd:/etc/passwd image',
      ],
    },
  },
  {
    id: 'secret',
    pattern: pattern(
      String.raw`(?<!\S)--(?!no-|ask-)([a-z-]{0,30}?(?:${SECRET_NAME}|(?<=-)pass))[ \t]{1,16}(?!-)${VALUE}`,
    ),
    accepts: (value, [, name = '']) => !describesASecret(name) && !PATH.test(value) && !/^id=/.test(value),
    examples: {
      match: ['login --password «hunter2» --verbose', `deploy --api-key '«a b c»'`],
      notMatch: ['docker login --password-stdin registry', 'psql --no-password shop', 'mysql --password --host db'],
    },
  },
  {
    id: 'password',
    pattern: pattern(String.raw`\b(?:mysql[a-z]{0,8}|mariadb(?:-[a-z]{1,8})?|7za?)${ARGUMENTS}-p${VALUE}`),
    examples: {
      match: ['mysql -u root -p«hunter2» shop'],
      notMatch: ['mysql -u root -p shop', 'mysql db; mkdir -pv x'],
    },
  },
  {
    id: 'password',
    pattern: pattern(
      String.raw`\b(?:sshpass +-p *|(?:(?:(?:docker|podman|az|oc|registry) login|mongo(?:sh|dump|restore)?(?= -))${ARGUMENTS}-p|redis-cli${ARGUMENTS}-a|(?:sqlcmd|zip|unzip)${ARGUMENTS}-P) +|pass(?:in|out)? pass:|configure set \w{0,20}(?:secret_access_key|session_token) +)(?!-)${VALUE}`,
    ),
    examples: {
      match: ['sshpass -p «pw1» ssh -p 22 h', 'docker login -u ann -p «pw1» r', 'redis-cli -h c -a «pw1» ping'],
      notMatch: ['docker run -p 80:80 nginx', 'docker run --name mongo -p 27017:27017 mongo'],
    },
    accepts: (value) => !/^[\d.]+(?::\d+)+$/.test(value),
  },
  {
    id: 'password',
    pattern: pattern(
      String.raw`\b(?:curl|https?|xh)${ARGUMENTS}(?:-[A-Za-z]{0,6}[uU] ?|-a |--(?:proxy-user|user|auth)[ =])(?:"[^\s:"]{0,128}:([^"\n]+)|'[^\s:']{0,128}:([^'\n]+)|[^\s:]{0,128}:(?!//)${VALUE})`,
    ),
    examples: {
      match: ['curl -su ann:«hunter2» h', `curl h \\\n --user 'ann:«two words»'`],
      notMatch: ['curl -u ann:$PASSWORD h', 'docker run -u 1000:1000 image'],
    },
  },
  {
    id: 'secret',
    pattern: /_(?:KEY|SALT|DSN)=["']?([\w+/=-]{20,})/g,
    accepts: (value) =>
      /\d/.test(value) && /[a-z]/i.test(value) && !PATH.test(value) && !/[a-z]{3}[_-][a-z]{3}/.test(value),
    examples: {
      match: ['MAPS_KEY=«0a1b2c3d4e5f6a7b8c9d0e1f» make'],
      notMatch: ['CACHE_KEY=linux-node-20-modules-v2 make'],
    },
  },
  {
    id: 'password',
    pattern: pattern(
      String.raw`\b(?:echo +(?:-n +)?(?=[^\n;|&]{1,400}\|[^\n;|&]{1,200}--(?:password-stdin|with-token))|gh secret set${ARGUMENTS}(?:-b|--body)[ =])${VALUE}`,
    ),
    examples: {
      match: ['echo "«hunter2»" | docker login --password-stdin', 'gh secret set DB --body «hunter2»'],
      notMatch: ['echo "$TOKEN" | gh auth login --with-token'],
    },
  },
  {
    id: 'password',
    pattern: /\b(?:identified(?: with \w{1,40})? by|password) '(?![\s;|&),])([^'\n]+)/gi,
    examples: {
      match: [`ALTER USER app WITH PASSWORD '«hunter2»'`, `CREATE USER app IDENTIFIED BY '«hunter2»'`],
      notMatch: [`grep 'password ' notes`],
    },
  },
];
