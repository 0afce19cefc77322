import { isPlaceholder } from './placeholder.ts';
import { isMixed, looksRandom, wordShare } from './randomness.ts';
import { patternFormat, type SecretFormat } from './secret-format.ts';
import { VALUE } from './value-syntax.ts';

/** Further arguments of the same command. */
const ARGUMENTS = String.raw`(?= )(?:[^\n;|&]|(?<=\\\r?)\n){0,400}?[ \t]`;
/** What manuals write where a password goes. */
const SAMPLE_PASSWORD = /^\[?(?:pass(?:word|wd)?|pwd?|secret|token|p|b|bar)\]?$/i;

/** Such as `oauth2-device-flow`, a path or a port mapping. */
const SPELLED_NAME = /^(?:[a-z\d]{1,12}(?:[/_.:-][a-z\d]{1,12}){2,12}|[.~]?\/.*)$/;

const isGiven = (value: string) => !isPlaceholder(value) && !SAMPLE_PASSWORD.test(value);
const isRandom = (value: string) => !isPlaceholder(value) && looksRandom(value);

const password = (triggers: string, pattern: string, flags = '') =>
  patternFormat({
    id: 'password',
    triggers,
    pattern,
    flags,
    // `-p 80:80` is a port.
    accepts: (value) => isGiven(value) && !/^[\d.]+(?::\d+)+$/.test(value),
  });

/** For a place in which a label or a sample may stand as well. */
const madeUp = (triggers: string, pattern: string, flags = '') =>
  patternFormat({
    id: 'password',
    triggers,
    pattern,
    flags,
    accepts: (value) => isGiven(value) && isMixed(value) && !SPELLED_NAME.test(value),
  });

/** More than a URL's longest user and password. */
const MAX_USER_INFO = 800;

/** For a URL's credentials. Documents are full of URLs, and few of those have an `@` in reach. */
const nearAtSign = (format: SecretFormat): SecretFormat => ({
  ...format,
  read(text, at, found) {
    const sign = text.indexOf('@', at);
    if (sign === -1) return text.length;
    return sign - at > MAX_USER_INFO ? sign - MAX_USER_INFO : format.read(text, at, found);
  },
});

/** Secrets that are known by their place in a URL, a header, a command or a statement. */
export const CONTEXT_FORMATS: readonly SecretFormat[] = [
  nearAtSign(
    patternFormat({
      id: 'url-password',
      triggers: String.raw`://|:\/`,
      pattern: String.raw`:\\?/\\?/[^\s:/"'[]{0,256}:(?!\d{1,5}[?#,])([^\s/"']{1,512}|(?!\d{1,5}/)[\w+/=]{16,128})(?=@)`,
      // A regex for URLs has a password's place too.
      accepts: (value) => isGiven(value) && !/\\[SsWw][+*]|\(\?:|\[\^/.test(value),
    }),
  ),
  patternFormat({
    id: 'url-password',
    triggers: '@tcp(|thin:',
    pattern: String.raw`(?<=\w:(?<before>[^\s:"'\]]{1,128}))(?=@tcp\()()|thin:\w{1,64}/([^\s@"']{1,128})(?=@)`,
    accepts: isGiven,
  }),
  nearAtSign(
    patternFormat({
      id: 'url-token',
      triggers: '://',
      pattern: String.raw`://(?=[\w-]{20,256}(?::(?:x-oauth-basic)?)?@)([\w%+/=-]{16,})`,
      flags: 'i',
      accepts: isRandom,
    }),
  ),
  patternFormat({
    id: 'url-token',
    triggers: 'sig=|signature=|code=',
    pattern: String.raw`(?<=[?&;](?:x-(?:amz|goog)-)?)(?:sig|signature|code)=([\w%+/=-]{16,})`,
    flags: 'i',
    accepts: isRandom,
  }),
  patternFormat({
    id: 'authorization',
    triggers: 'authorization|bearer ',
    pattern: String.raw`(?:authorization(?<!::\w{1,60})\\?["']?\]?[ \t]{0,4}[:=,][ \t]{0,4}\\?["'\x60]?(?:[a-z-]{3,12} (?=\S))?|bearer (?=[\w.~+/-]{16}))([\w.~+/=:|-]{6,})`,
    flags: 'i',
    accepts: (value, [whole]) => {
      if (isPlaceholder(value) || /^AWS4-/.test(value)) return false;
      const hasScheme = /(?:bearer|basic|token) \S+$/i.test(whole);
      return hasScheme ? /\d/.test(value) || wordShare(value) < 0.8 : value.length >= 10 && looksRandom(value);
    },
  }),
  patternFormat({
    id: 'cookie',
    triggers: 'cookie',
    pattern: String.raw`cookie(?:\\?["']?: ?\\?["']?|(?<=--cookie)[ =]["']?)([\w.-]{1,64}=[^\s"'\\;]+(?:; ?(?!path=|domain=|expires=|max-age=|samesite=)[\w.-]{1,64}=[^\s"'\\;]+){0,64})`,
    flags: 'i',
    accepts: (value) => !isPlaceholder(value) && /\d|[^=; ]{16}/.test(value),
  }),
  {
    ...password(
      'mysql|mariadb|7z |7za ',
      String.raw`\b(?:mysql[a-z]{0,8}|mariadb(?:-[a-z]{1,8})?|7za?)${ARGUMENTS}-p${VALUE}`,
    ),
    exact: true,
  },
  password(
    'sshpass|login |mongo|redis-cli|sqlcmd|zip |pass:',
    String.raw`(?:sshpass +-p *|(?:(?:(?<=(?:docker|podman|az|oc|registry) )login|\bmongo(?:sh|dump|restore)?(?= -))${ARGUMENTS}-p|redis-cli${ARGUMENTS}-a|(?:sqlcmd|(?<=\b|\bun)zip)${ARGUMENTS}-P) +|(?<=pass(?:in|out)? )pass:)(?!-)${VALUE}`,
  ),
  password(
    'curl |http |https |xh ',
    String.raw`\b(?:curl|https?|xh)${ARGUMENTS}(?:-[A-Za-z]{0,6}[uU] ?|-a |--(?:proxy-user|user|auth)[ =])(?:"[^\s:"]{0,128}:([^"\n]+)|'[^\s:']{0,128}:([^'\n]+)|[^\s:]{0,128}:(?!//)${VALUE})`,
  ),
  password(
    'echo |gh secret set',
    String.raw`\b(?:echo +(?:-n +)?(?=[^\n;|&]{1,400}\|[^\n;|&]{1,200}(?:--password-stdin|--with-token|(?<=sudo )-S|chpasswd))|gh secret set${ARGUMENTS}(?:-b|--body)[ =])${VALUE}`,
  ),
  password(
    'identified |password ',
    String.raw`\b(?:identified(?: with \w{1,40})? by|(?<!-)(?<!["'][\w ]{0,40}(?<!(?:user|role) \w+ (?:\w+ ){0,4}))password) '(?![\s;|&),])([^'\n]+)`,
    'i',
  ),
  password('ssh-keygen', `ssh-keygen${ARGUMENTS}-[NP] +(?!-)${VALUE}`),
  password('auth=(|auth(', String.raw`(?:auth=|(?<=Basic|Digest)Auth)\(["'][^"'\n]{1,80}["'], ?(?=["'])${VALUE}`),
  password('convertto-sec', `ConvertTo-SecureString (?:-String )?(?=["'])${VALUE}`, 'i'),
  patternFormat({
    id: 'secret',
    triggers: 'SecureString",',
    pattern: String.raw`SecureString",\s{0,40}"Value": ?(?=")${VALUE}`,
    accepts: isGiven,
  }),
  password(
    'smbclient |sqlplus |vault login ',
    String.raw`smbclient${ARGUMENTS}-U ?["']?[^\s%]{1,64}%([^\s"']+)|sqlplus (?:-\w{1,8} )?\w{1,64}/([^\s@"']+)|vault login ([\w.-]{20,})(?![\w.=-])`,
  ),
  // Most clients take a password right after the user. For MySQL's, a database stands there.
  madeUp('-u ', String.raw`(?<= )-[uU] [\w.@-]{1,64} -[pP] (?<!(?:mysql|mariadb)[^\n]{0,200})(?!-)${VALUE}`),
  madeUp(
    'lftp |-generic-password|openssl enc|nuget push|cargo login|user-secrets|nmcli |freerdp',
    String.raw`(?:lftp(?:${ARGUMENTS}| )-u [^\s,]{1,64},|-generic-password${ARGUMENTS}-w |(?:openssl enc|nuget push)${ARGUMENTS}-k |cargo login |user-secrets set \S{1,80} |nmcli${ARGUMENTS}password |freerdp${ARGUMENTS}/p:)(?!-)${VALUE}`,
  ),
  madeUp('identified ', String.raw`identified by (?!['$])"?([^\s;"]+)`, 'i'),
  // A URL within a URL.
  madeUp('%3D', String.raw`(?<=(?<!page_?|next_?)token|secret|password)%3D([\w.~-]+)`, 'i'),
  // Arguments of a call, and a C string.
  madeUp(
    'password(|apikey(|password[|secret[|key[]|token[]',
    String.raw`(?:(?<=\.(?:set|with)?)(?:password|apikey)\(|(?:password|secret|(?<=api_?)key|token)\[\d{0,3}\] ?= ?)["']([^\s"']+)(?=["'][);])`,
    'i',
  ),
  madeUp(
    'getConnection(|Credential(|Credentials(|.login(|jwt.sign(|jwt.verify(',
    String.raw`(?:getConnection\([^,\n]{1,200}, ?|(?<=Network|Password|Plain)Credentials?\(|\.login\(|jwt\.(?:sign|verify)\()[^,()\n]{1,80}, ?["']([^\s"']+)(?=["'][),])`,
  ),
  // Prose and Markdown.
  madeUp(
    'password is|password for |password:*|password**',
    String.raw`[Pp]assword(?: is:?| for [\w ]{1,40}:|:\*\*|\*\*:) ["'\x60]?(?![a-z-]{1,40}\d{0,4}[a-z-]{0,40}[\s.,])([^\s"'\x60]{7,200}[^\s"'\x60.,])(?=["'\x60]?[.,]?(?:\s|$))`,
  ),
  // Redis users, HAProxy, routers, Kafka's schema registry and Bundler.
  madeUp(
    ' on >|stats auth |secret 0 |password 0 |password 7 |snmp-server |.user.info|BUNDLE_',
    String.raw`(?:(?<=(?:user|SETUSER) \S{1,64}) on >|stats auth [^\s:]{1,64}:|(?:secret|password) [07] |snmp-server community |\.user\.info ?[=:] ?[^\s:]{1,64}:|BUNDLE_[A-Z\d]{1,40}__\w{1,80}(?:: |=)["']?[^\s:/]{1,64}:(?!/))([^\s"']+)`,
  ),
  // Keys under names that elsewhere mean a column, a hash or a random seed.
  patternFormat({
    id: 'secret',
    triggers: 'aryKey"|nKey="|otp_seed',
    pattern: String.raw`aryKey": ?"([a-z\d+/]{42,86}==?)(?=")|(?<=validatio|decryptio)nKey="([\da-f]{32,})|otp_seed["']? ?[:=] ?["']?([a-z2-7]{16,})`,
    flags: 'i',
    accepts: isRandom,
  }),
  // .netrc, Redis and .pgpass
  password(
    'password |password\t',
    String.raw`(?<=\b(?:machine|default)\s[^]{0,120}\blogin[ \t]{1,16}\S{1,80}\s{1,16}|(?:^|\n)machine[ \t]{1,16}[\w-]{1,63}\.\S{1,200}\s{1,16})password[ \t]+(\S+)`,
  ),
  password('requirepass |masterauth ', String.raw`(?<=^|\n|--)(?:requirepass|masterauth) +${VALUE}`),
  password(
    ':5432:|:*:',
    String.raw`(?<=(?:^|\n)[\w.*-]{1,200}):(?:[56]43\d|\*):[A-Za-z*][\w-]{0,64}:[A-Za-z*][\w.-]{0,64}:(\S+)`,
  ),
  password(
    'ldap|htpasswd |rabbitmqctl |::add-mask::|root@localhost: ',
    String.raw`(?:ldap[a-z]{3,6}${ARGUMENTS}-w +|htpasswd +-[A-Za-z]{0,4}b[A-Za-z]{0,4} +(?:[^\s;|&]{1,200} +){1,2}(?![|>&;])|rabbitmqctl +(?:add_user|change_password) +\S{1,80} +|::add-mask::|(?<=generated for )root@localhost: )${VALUE}`,
  ),
  // The second spelling is UTF-8, a byte at a time, as the `redact` command reads it.
  password(
    '密码：|密码:|密码=|密码是|\xe5\xaf\x86\xe7',
    String.raw`(?:密码|\xe5\xaf\x86\xe7.\x81)(?:[:=：是]|\xef\xbc\x9a|\xe6\x98\xaf) ?(?=[!-~]{0,40}\d)(\w[\w!#$%*+.@^~-]{5,})`,
  ),
  password(
    'mnemonic|seed_phrase',
    String.raw`(?:mnemonic|seed_phrase)["']? ?[:=] ?["']?((?:[a-z]{3,8} ){11,23}[a-z]{3,8})(?=["'\r\n]|$)`,
    'i',
  ),
  patternFormat({
    id: 'password-hash',
    triggers: ':$6$|:$y$|:$2a$|:$2b$|:$2y$|:$apr1$',
    pattern: String.raw`(?<=(?:^|\n)[\w.-]{1,64}):(\$\w{1,4}\$[\w./$=]{24,})`,
    accepts: isRandom,
  }),
  patternFormat({
    id: 'secret',
    triggers: 'unseal key |recovery key |AKIA',
    // AWS hands out a key as a row of CSV.
    pattern: String.raw`(?:(?:Unseal|Recovery) Key \d{1,2}: |AKIA[A-Z\d]{16}"?[,\t :]"?)([A-Za-z\d+/]{40,}=*)`,
    accepts: isRandom,
  }),
  // The private members of a JSON Web Key.
  patternFormat({
    id: 'private-key',
    triggers: '"d":|"p":|"q":|"k":|"dp":|"dq":|"qi":',
    pattern: String.raw`(?<="(?:kty|crv|[nexydpq]|d[pq]|qi)": ?"[\w-]{2,700}",\s{0,40})"\w{1,2}": ?"([\w-]{43,})(?=")`,
    accepts: isRandom,
  }),
];
