import { isPlaceholder } from './placeholder.ts';
import { isMixed, looksRandom, wordShare } from './randomness.ts';
import { patternFormat, type SecretFormat } from './secret-format.ts';
import { NAME_TRIGGERS, type Secrecy, secrecyOf } from './secret-name.ts';
import { LOCATION, VALUE } from './value-syntax.ts';

/** Where a value stands. In a shell's `NAME=value` it is always text, while a `bare` one may be code or prose. */
type Setting = 'shell' | 'quoted' | 'config' | 'bare';

const CODE =
  /^[!*&(@]*[A-Za-z_$][\w$]*(?:(?:\??\.|->|::)[#A-Za-z_$][\w$]*)*(?:\?\.)?[([]|^[{[(=/!*&|-]+(?:[A-Za-z_$.]*\W*$|\^|\(\?)/;
const PROPERTY = /^[A-Za-z_$][\w$]*(?:\??\.[#A-Za-z_$][\w$]*)+!?$/;
const SMALL_NUMBER = /^-?(?:\d{1,3}|0x[\da-f]{1,4}|\d+\.[\d.]+)$/i;
const VERSION =
  /^(?:(?:workspace|npm|catalog|link|file):|[~^<>=v]{0,2}\d{1,4}\.[\dx]{1,4}(?:\.[\dx]{1,12})?(?:$|[-+ (]))/;
const TIMESTAMP = /^\d{4}-\d\d-\d\d[T ]\d\d:[\d:.+-]{2,20}Z?$/;
/** Short parts joined by hyphens, as in `aes-128-cbc-hmac-sha1`. A UUID ends in a longer one. */
const HYPHENATED = /^(?:[A-Za-z\d]{1,12}-){2,12}[A-Za-z\d]{1,8}$/;
const DIGEST = /^(?:sha\d+[-:]|(?:[\da-f]{40}|[\da-f]{64}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$)/i;
/** How the public half of an EC, Ed25519 or RSA key starts in base64. */
const PUBLIC_KEY = /^(?:MFkwEw|MHYwEA|MCowBQ|MI[GI]\w{1,3}ANBgkq|MIGfMA0G|AAAA[BCE]|pk_(?:live|test)_)/;
/** An Ethereum address, or the name of a secret in Google's store. */
const PUBLIC_ID = /^(?:0x[\dA-Fa-f]{40}|projects\/[\w-]+\/secrets\/[\w/-]+)$/;
const KEY_TEXT = /^[\w+/=.~:|%!$#*@^-]+$/;
/** A label, a constant's own name or a message: words without a digit, one of which is about secrets. */
const ABOUT_SECRETS =
  /^(?=[^\d]*$).*(?:(?<![a-z])(?:pass(?:word|wd|phrase)?|pwd|secret|token|key)s?(?![a-z])|Pass|Secret|Token|Key|PASS|SECRET|TOKEN|KEY)/;
const PROSE = /^\P{ASCII}|^\D*\P{ASCII}\D*$|^[A-Z][a-z]* \S|^\S+(?: \S+){6}|^[A-Z][a-z]+(?:[A-Z][a-z]+)*:?$|^[A-Z_]+$/u;

const SNAKE_CASE = /^(?:[a-z\d]{1,12}(?:_[a-z\d]{1,12}){2,12}|[A-Z\d]{1,12}(?:_[A-Z\d]{1,12}){2,12})$/;

/** The password of an account or a service, unlike a form's field, is seldom given a label or a variable. */
const SERVICE_PASSWORD =
  /(?:^|[_.-])(?:db|database|datasource|postgres(?:ql)?|pg|mysql|mariadb|mongo(?:db)?|redis|rabbitmq|smtp|mail|ldap|root|admin|sa)[_.-]pass(?:word|wd)?$/i;
const TYPE_NAME = /(?:Str|String|Bytes|Type|Field|Schema|Input|Ref)$|^[A-Z_]+$|^(?:Pass|pass)word$/;
/** What a Kubernetes Secret is called. */
const RESOURCE_NAME = /^[a-z][a-z\d-]*-(?:tls|certs?|creds|credentials|config|url)$/;

function isKeyLike(value: string, length: number): boolean {
  if (value.length < length || !KEY_TEXT.test(value) || SNAKE_CASE.test(value)) return false;
  return looksRandom(value) && !(value.length < 40 && PROPERTY.test(value));
}

function isPassword(value: string, setting: Setting): boolean {
  if (value.length < 4) return false;
  if (wordShare(value) >= 0.6 && (ABOUT_SECRETS.test(value.slice(0, 200)) || PROSE.test(value.slice(0, 200))))
    return false;
  if (setting === 'quoted') return true;
  if ((PROPERTY.test(value) || /^\w+[A-Z][a-z]{3,}$/.test(value)) && wordShare(value) >= 0.8) return false;
  if (/^[A-Za-z_]+[.:?]?$/.test(value))
    return setting === 'config'
      ? /^[a-z]+$/.test(value) || wordShare(value) < 0.8
      : value.length >= 10 && wordShare(value) < 0.5;
  return setting === 'config' || (value.length >= 6 && /\d|[!^~]\w/.test(value));
}

/** Whether `value` is a secret, given what its name says. */
export function isSecretValue(value: string, name: string, secrecy: Secrecy, setting: Setting): boolean {
  if (secrecy === 'possible' && value.length < 20 && !/^p|auth$/i.test(name)) return false;
  if (SMALL_NUMBER.test(value) || VERSION.test(value) || LOCATION.test(value) || isPlaceholder(value)) return false;
  if (TIMESTAMP.test(value) || PUBLIC_ID.test(value)) return false;
  // Git names a GPG key by its id, and a help text a flag's value in capitals.
  if (
    (name === 'signingkey' && /^[\dA-F]{8,40}$/.test(value)) ||
    (name === `--${value.toLowerCase()}` && /^[A-Z]+$/.test(value))
  )
    return false;
  if (secrecy === 'possible') {
    // A test runner prints `PASS: name`.
    if (/^(?:pass|pwd)$|^passw(?:or)?d_/i.test(name) && (name !== 'PASS' || setting === 'shell'))
      return value.length >= 6 && /\d/.test(value) && /^[a-z][^\s([.]*$/i.test(value);
    // Docker and npm keep `user:password` in base64.
    if (/(?:^|_)auth$/.test(name) && /^[A-Za-z\d+/]+=*$/.test(value)) return isKeyLike(value, 12);
    if (HYPHENATED.test(value)) return false;
    if (name === 'key' && /^[A-Za-z\d]{1,12}-[a-z\d]{1,12}-/.test(value)) return false;
    // Maps and lists are keyed by hashes and UUIDs.
    return (
      isKeyLike(value, 20) &&
      !PUBLIC_KEY.test(value) &&
      /\d/.test(value) &&
      !(/^[Kk]ey$|[a-z]Key$/.test(name) && DIGEST.test(value))
    );
  }
  if (/secret$/i.test(name) && RESOURCE_NAME.test(value)) return false;
  if (name.includes('_') && value === name.toLowerCase()) return false;
  if (setting === 'shell') return true;
  if (setting === 'config' && SERVICE_PASSWORD.test(name) && /^[A-Za-z]{4,}$/.test(value))
    return !TYPE_NAME.test(value);
  if (setting !== 'quoted' && CODE.test(value) && !(setting === 'config' && isScrambled(value))) return false;
  if (secrecy === 'password') return isPassword(value, setting);
  // A generated salt holds any character.
  if (setting === 'quoted' && value.length >= 32 && !/ .* .* .* .* |[{(]\w+[})]/.test(value) && isScrambled(value))
    return true;
  return isKeyLike(value, /\d/.test(value) ? 6 : 16) || /^[A-Za-z_-]{4,}\d{3,}$/.test(value);
}

/** A generated password may hold brackets, as code does. */
const isScrambled = (value: string) => /\d/.test(value) && /[A-Z]/.test(value) && wordShare(value) < 0.4;

const NAME_CHARACTER = /[\w.-]/;
const MAX_NAME_START = 60;

/** The whole name around a trigger, and what stands before it on its line. */
function nameAt({ input, index, 1: rest = '' }: RegExpExecArray): { name: string; lead: string } {
  let start = index;
  while (index - start < MAX_NAME_START && NAME_CHARACTER.test(input.charAt(start - 1))) start--;
  // In `\nTOKEN` and `\e[1mTOKEN`, the escape is no part of the name.
  if (input[start - 1] === '\\' && start < index) return { name: input.slice(start + 1, index) + rest, lead: '' };
  const before = input.slice(Math.max(0, start - MAX_NAME_START), start);
  return { name: input.slice(start, index) + rest, lead: before.slice(before.lastIndexOf('\n') + 1) };
}

/** Indentation, a list's dash, a diff's sign, or what a viewer, `grep`, a CI log or Compose puts before a line. */
const LINE_START = /^(?:[\d:.T-]{19,32}Z|[\w-]+ +\|)?(?:\S*\d[:→\t-]|[\s+#>-]|\d|\uFEFF|ï»¿)*(?:export )?$/;
const LINE_END = /^(?:[ \t]*(?:[\r\n]|$)|[ \t]+#|\\[rn])/;

function settingOf(value: string, name: string, lead: string, match: RegExpExecArray): Setting {
  const { input, index, 0: whole, 2: separator = '' } = match;
  const end = index + whole.length;
  const isQuoted = /["'`]/.test(input.charAt(end - value.length - 1));
  const isVariable = name === name.toUpperCase() || name.startsWith('--');
  if ((separator === '=' || separator === ':-') && isVariable && !/[,.]$/.test(lead)) {
    // Minified code has constants too.
    if (isQuoted || !/^[\w$.]+[([].*[,)]|^[!{[]\W*\d?\W*$|,[\w$]+=/.test(value.slice(0, 200))) return 'shell';
  }
  if (isQuoted) return 'quoted';
  if (/[?&;]$/.test(lead) && separator === '=' && !/[.,([]/.test(value)) return 'quoted';
  const fillsLine =
    LINE_END.test(input.slice(end, end + 8)) && !/(?:[,;]|\):)$/.test(value) && LINE_START.test(lead.trimStart());
  if (!fillsLine) return 'bare';
  return / [?:]=/.test(separator) || (separator.includes(' =') && /^[A-Za-z_]+$/.test(value)) ? 'bare' : 'config';
}

/** In `AWS::IAM::AccessKey`, the last word names a kind of resource. */
const RESOURCE_TYPE = /\b[A-Z]\w{1,16}::[A-Z]\w{1,40}::$/;

function isAssigned(value: string, match: RegExpExecArray): boolean {
  if (value.length < 2) return false;
  const { name, lead } = nameAt(match);
  const secrecy = secrecyOf(name);
  if (!secrecy || (lead.endsWith('[REDACTED:') && /^\w{1,16}\]?$/.test(value))) return false;
  if (lead.endsWith('checksum/') || RESOURCE_TYPE.test(lead)) return false;
  // In `a ? token : "text"`, the word is no name.
  if (/\? ["']?$/.test(lead) && match[2]?.startsWith(' :')) return false;
  const setting = settingOf(value, name, lead, match);
  const bare = setting === 'bare' ? value.replace(/[,.:)\]}`]{1,8}$/, '') : value;
  return isSecretValue(bare, name, secrecy, setting);
}

const acceptedAs =
  (setting: Setting, given?: Secrecy) =>
  (value: string, match: RegExpExecArray): boolean => {
    const { name } = nameAt(match);
    const secrecy = secrecyOf(name);
    return secrecy !== undefined && isSecretValue(value, name, given ?? secrecy, setting);
  };

const NAME = String.raw`([\w-]{2,48})(?![\w-])`;
const QUOTE = String.raw`\\{0,7}["']`;
const COLOUR = String.raw`(?:\x1b\[[\d;]{0,12}[mK]){0,4}`;
const TYPE = ': ?&?(?:[Ss]tring|(?:SecretS|s)tr) ?= ?| string = ';
/** A formatter moves a long string to the next line. There, one that a colon follows is a key. */
const WRAPPED = String.raw` ?[:=]\r?\n[ \t]{1,80}(?=["'][^\s"']{8,4096}["'](?! ?:))`;
const SEPARATOR = String.raw`${TYPE}|[ \t]{0,40}(?::=|=>|\?=|\|\|=|=(?![=>])|:(?![:/]))[ \t]{1,40}|[ \t]{0,4}=(?![=>])|:-|${WRAPPED}|:(?=\\*["'])|:(?=[\w+-]{8})|：|ï¼\x9a`;
/** In a file, a password runs to the end of its line. In a command, what follows `;` or `&` must stay in view. */
const REST_OF_LINE = String.raw`([^\s"'\\;|&<>=]{1,64}(?=[;|&<>])(?=\S{0,64}[A-Z\d])(?![^\s]{0,64}(?:\$[({]|[/=\x60]))[^\s"']{1,64}[^\s"';,>])(?=\r?\n|$)`;
/** Closing marks after a bare value belong to the text around it. */
const BEFORE_CLOSER = String.raw`([\w+/=.~-]{6,512}?)(?=\.?[,)}\]\x60]{1,3}(?:[\s;"]|$)|\x1b)`;

const named = (pattern: string, accepts: (value: string, match: RegExpExecArray) => boolean) =>
  patternFormat({ id: 'secret', triggers: NAME_TRIGGERS, pattern, accepts });

/** A string's prefix or wrapper, or a YAML tag or anchor. */
const BEFORE_VALUE = String.raw`(?:[rbufN@]|""(?="\w)|String::from\(|SecretStr\()(?=["'])|(?:!unsafe|!!str|(?<=: )&(?!mut |dyn )[\w-]{1,40}) `;

const ASSIGNMENT = named(
  String.raw`${NAME}${COLOUR}(?:${QUOTE}\]?|\](?= =>))?${COLOUR}(${SEPARATOR})(?<![^ \t?:|]=[ \t]+(?![ \t]*["']))${COLOUR}` +
    String.raw`(?:[|>][+-]?\r?\n[ \t]{1,80}|${BEFORE_VALUE}|\x60(?=[^\s$]{6,200}\x60))?(?:${REST_OF_LINE}|${BEFORE_CLOSER}|${VALUE})`,
  isAssigned,
);

const CALLS = String.raw`define|[SsGg]etenv|setdefault|put|[sg]etProperty|environ\.get|ENV\.fetch|env`;
/** What Terraform and the clouds' tools put between a name and its value. */
const ATTRIBUTES = String.raw`(?:"?(?:[Tt]ype|sensitive|description|nullable)"?[ \t]{0,16}[:=][^\n{}]{1,160}\s{1,40}){0,4}`;

/** With nothing to mark it as a value, a word must look made up. */
const isMadeUp = (value: string) => isMixed(value) && !PROPERTY.test(value) && !DIGEST.test(value);

const FORMS = [
  ASSIGNMENT,
  // A directive on a line of its own, or a row of a table.
  named(
    String.raw`${NAME}(?<=(?:^|\n)[ \t]{0,40}(?:[|│] |#define |[a-z]{4,7}_param |\{?:)?[\w.-]{2,60})(?:[ \t]{1,60}|[ \t]{1,60}[|│] )["']?([^\s"'\x60]{8,200}?)(?=["']?[;}]?[ \t]{0,80}[|│]?(?:\r?\n|$))`,
    (value, match) => isMadeUp(value) && acceptedAs('bare')(value, match),
  ),
  // A value that stands apart from its name: in a block, in a property list, or as a variable's fallback.
  named(
    String.raw`${NAME}(?:"(?::? ?\{|,)\s{0,40}${ATTRIBUTES}"?(?:default|value|(?:Parameter)?Value)"?[ \t]{0,16}[:=] ?(?=")${VALUE}|,ParameterValue=${VALUE}|</(?:key|name)>\s{0,40}<(?:string|value)>([^<\n]{4,4096})|(?<=env(?:\.|\[["'])\w{2,80})(?:["']\])? (?:\|\||\?\?) (?=["'])${VALUE})`,
    acceptedAs('quoted'),
  ),
  // A flag, or a setting that takes its value after a space.
  named(
    String.raw`${NAME}(?<=(?:(?<![^\s"'])--|\b(?:ENV|setenv|SetEnv|set -g?x|config(?:ure)? set) )[\w./:-]{2,80}| -[a-z]{0,4}(?:store|key)pass| -password)[ \t]{1,16}(?!-|id=)${VALUE}`,
    (value, match) => {
      const isQuoted = /["']/.test(match[0].charAt(match[0].length - value.length - 1));
      // Help texts and prose follow a flag with a word too.
      const isProse = /^(?:[A-Z_]+|[[{(=].*|is|to|and|or|the|for|with|if|flags?|options?|arguments?)[.,`]*$/.test(
        value,
      );
      return (isQuoted || !isProse) && acceptedAs('shell')(value, match);
    },
  ),
  // An XML element, a name and a value side by side, or two arguments of a call.
  named(
    String.raw`${NAME}(?:>(?:<!\[CDATA\[)?([^\s<>]{4,4096}?)(?=</|\]\]>)|(?:${QUOTE})?,?\s{1,80}(?:${QUOTE}|android:)?[Vv]alue(?:${QUOTE})?(?:: ?|=)${VALUE}|${QUOTE},${QUOTE}[Vv]alue${QUOTE}:${VALUE}|(?<=(?:["']--|\b(?:${CALLS})\( ?["'])[\w.-]{2,80})["'],\s{0,80}(?=["'][^-])${VALUE})`,
    acceptedAs('quoted'),
  ),
  // An XML element that an attribute names. It may as well hold a label.
  named(
    String.raw`${NAME}(?<=\b(?:name|key)="[\w.-]{2,80})">([^\s<>]{8,4096})(?=</)`,
    (value, match) => isMadeUp(value) && acceptedAs('quoted')(value, match),
  ),
  // A pair, or a part of a form.
  named(
    String.raw`${NAME}(?:(?<=[([]["'][\w.-]{2,80})["'], ?["']([^\s"']{8,512})(?=["'][)\]])|(?<=; name="[\w.-]{2,80})"\r?\n\r?\n(\S{8,512}))`,
    (value, match) => isMadeUp(value) && looksRandom(value) && acceptedAs('quoted')(value, match),
  ),
  // Prose and logs.
  named(
    String.raw`${NAME}(?:["']?,| is:?| was|:\r?\n)?[ \t]{1,16}["'\x60]?(?=[\w+/-]{0,60}\d)([\w+/-]{20,}=*)(?![\w(.]\w)`,
    (value, match) => !DIGEST.test(value) && acceptedAs('bare', 'possible')(value, match),
  ),
];

/** A plan shows a secret's old value and then its new one. */
const SUCCESSOR = named(`" -> (?=")${VALUE}`, (value) => !isPlaceholder(value));

const PLAIN_CODE = String.raw`=| (?:(?:string|number|boolean|undefined|null)[;,) ](?!=)|await |new |[{[]\s|\(0, |\(\) |[a-z]{2,}(?:[A-Z][a-z]{2,})+[(;,]\s?(?!\S*\d)|[A-Za-z_]{1,9}[;,]\s|[a-z_][A-Za-z_]*(?:_\d)?(?:\??\.[A-Za-z_]+)+[(<;,])`;
/** Source code is full of these names, and after most stands something that no form goes on with. */
const MAY_HAVE_VALUE = new RegExp(
  String.raw`${NAME}(?![.(;)[])(?:[\x1b>：ï]|\] =>|</(?:key|name)|,Par| string = | (?:\|\||\?\?) ["']|[ \t]+(?:[|│] )?(?=[^\s\d]{0,40}\d)\S{8}|\\+["']|["'](?![;)]|\s*[}|])|[ \t]*(?:[?:]?=|:)(?!${PLAIN_CODE})|,\s+["']?(?:[Vv]alue|[\w+/-]{20})|\s+(?:\\*["']|[Vv]alue|is\b|was\b|\x60?[\w+/-]{20})|(?=[ \t])(?<=(?:--|(?:ENV|[Ee]nv|set|x) )[\w./:-]{2,80}|pass|-password)[ \t])`,
  'y',
);

/** Secrets that are known by the name that they are given. */
export const NAMED_SECRETS: SecretFormat = {
  id: 'secret',
  triggers: NAME_TRIGGERS.split('|'),
  read(text, at, found) {
    MAY_HAVE_VALUE.lastIndex = at;
    if (!MAY_HAVE_VALUE.test(text)) return at;
    const { lastIndex } = MAY_HAVE_VALUE;
    const before = found.length;
    const next =
      text[lastIndex - 1] === '=' || text.startsWith(': ', lastIndex - 1)
        ? ASSIGNMENT.read(text, at, found)
        : FORMS.reduce((furthest, form) => Math.max(furthest, form.read(text, at, found)), at);
    return found.length > before ? Math.max(next, SUCCESSOR.read(text, next, found)) : next;
  },
};
