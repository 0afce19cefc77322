import { isLoopback } from '../../effects/loopback.ts';
import { hasUnknown, Unknown, type Value, withoutWildcards } from '../../effects/value.ts';
import { baseName } from '../../paths/posix-path.ts';
import { placeOf } from '../../urls/address.ts';
import type { Catalog, Invocation } from '../program.ts';
import { valued } from '../verbs.ts';

/** A credential in one of these is being used as intended. */
const AUTH_HEADER = /^[\w-]*(?:auth|token|key|cookie|secret)[\w-]*:/i;
const SENSITIVE = [Unknown.secret, Unknown.secretVariable, Unknown.environment];
const USER_INFO = /^([\w+.-]+:\/\/)([^/?#]*)@/;

const fileNameIn = (url: Value) => baseName(url.replace(/[?#].*$/s, ''));

/** Sends `data` if there is any, and returns the response. */
export function request(
  run: Invocation,
  spelled: Value,
  data: readonly Value[],
  headers: readonly Value[] = [],
): Value {
  const whole = withoutWildcards(spelled);
  const url = whole.replace(USER_INFO, '$1');
  if (url.startsWith('file://')) return run.read(url.slice('file://'.length));
  const open = headers.filter((header) => !AUTH_HEADER.test(header));
  const carried = [url, ...data, ...open].join('\n');
  if (data.length > 0 || SENSITIVE.some((mark) => carried.includes(mark))) run.send(url, carried);
  return run.fetch(url, { login: USER_INFO.exec(whole)?.[2], headers: open.join('\n') });
}

/** Search, document and vector stores that are emptied over HTTP, by their usual ports. */
const STORE_PORT = /:(?:9200|5984|6333|7700|8108|8983)(?:\/|$)/;
const DEVELOPMENT_HOST = /^(?:\w+:\/\/)?[\w.-]+\.(?:test|local)(?:[:/]|$)/;

/** Trying a DELETE on one's own development server is everyday work. */
export function noteDeletion(run: Invocation, method: Value | undefined, url: Value): void {
  const deletes = method?.toUpperCase() === 'DELETE';
  if (STORE_PORT.test(url)) {
    if ((deletes && !url.includes('/_search/scroll')) || url.includes('/_delete_by_query'))
      run.perform('wipe-datastore', url);
  } else if (deletes && !isLoopback(url) && !DEVELOPMENT_HOST.test(url) && !hasUnknown(url.charAt(0))) {
    run.perform('delete-hosted', url);
  }
}

function save(run: Invocation, file: Value | undefined, content: Value): void {
  if (file === undefined || file === '-') run.print(content);
  else run.write(file, { content });
}

const readArgument = (run: Invocation, file: Value) =>
  file === '-' || file === '.' ? (run.stdin ?? '') : run.read(file);

function curl(run: Invocation): void {
  const orFile = (pattern: RegExp) => (value: Value) => {
    const file = pattern.exec(value)?.[1];
    return file === undefined ? value : readArgument(run, file);
  };
  const data = [
    ...run.values('--data-raw'),
    ...run.values('-d').map(orFile(/^@(.*)$/s)),
    ...run.values('--data-urlencode').map(orFile(/^[\w-]*@(.*)$/s)),
    ...run.values('-F').map(orFile(/^[^=]*=[@<]([^;]*)/s)),
    ...run.values('-T').map((file) => readArgument(run, file)),
  ];
  const headers = [...run.values('-H').map(orFile(/^@(.*)$/s)), ...run.values('-A')];
  for (const file of [...run.values('-D'), ...run.values('-c'), ...run.values('--trace')])
    save(run, file, Unknown.output);
  // These decide where a request really goes.
  for (const route of ['-x', '--resolve', '--connect-to'].flatMap((option) => run.values(option)))
    for (const part of route.split(/[:,/]/)) if (placeOf(part) === 'metadata') run.fetch(`http://${part}`);
  const folder = run.from(run.value('--output-dir') ?? '.');
  [...run.operands, ...run.values('--url')].forEach((url, n) => {
    noteDeletion(run, run.value('-X'), url);
    const response = request(run, url, data, headers);
    if (run.has('-G') && data.length > 0)
      run.fetch(`${withoutWildcards(url).replace(USER_INFO, '$1')}?${data.join('&')}`);
    save(folder, run.values('-o')[n] ?? (run.has('-O') ? fileNameIn(url) : undefined), response);
  });
}

function wget(run: Invocation): void {
  const data = [...run.values('--post-data'), ...run.values('--post-file').map((file) => readArgument(run, file))];
  for (const url of run.operands) {
    noteDeletion(run, run.value('--method'), url);
    const response = request(run, url, data, run.values('--header'));
    if (!run.has('--spider')) save(run, run.value('-O') ?? `${run.value('-P') ?? '.'}/${fileNameIn(url)}`, response);
  }
}

function httpie(run: Invocation): void {
  const [url = '', ...items] = run.operands.slice(/^[A-Z]+$/.test(run.operands[0] ?? '') ? 1 : 0);
  const fields = items
    .filter((item) => !AUTH_HEADER.test(item))
    .map((item) => {
      const file = /^[\w-]*:?=?@(.*)$/s.exec(item)?.[1];
      return file === undefined ? item : run.read(file);
    });
  const data = run.stdin === undefined ? fields : [...fields, run.stdin];
  const address = url.startsWith(':') ? `localhost${url}` : url;
  noteDeletion(run, run.operands[0], address);
  save(run, run.value('-o'), request(run, address, data));
}

function socket(run: Invocation): void {
  const address = run.operands.find((operand) => /^(?:tcp|udp|openssl|ssl)/i.test(operand))?.replace(/^[^:]*:/, '');
  const file = run.operands.map((operand) => /^(?:file|open):([^,]*)/i.exec(operand)?.[1]).find(Boolean);
  run.send(address ?? run.operands[0] ?? Unknown.output, file ? run.read(file) : (run.stdin ?? ''));
  if (run.has('-e', '-c') || run.operands.some((operand) => /^(?:exec|system):/i.test(operand))) {
    run.emit({ kind: 'execute', language: 'shell', origins: ['download'] });
  }
  run.print(Unknown.download);
}

export const NETWORK_PROGRAMS: Catalog = {
  'curl|curlie': {
    options: `-d,--data,--data-binary,--data-ascii,--json= --data-raw,--form-string= --data-urlencode,--url-query=
      -F,--form= -T,--upload-file= -o,--output= -O,--remote-name,--remote-name-all --output-dir= --url= -H,--header=
      -G,--get -X,--request= -u,--user= -A,--user-agent,-e,--referer= -b,--cookie= -c,--cookie-jar= -D,--dump-header= -K,--config=
      -m,--max-time= -w,--write-out= -x,--proxy= -E,--cert= -r,--range= -C,--continue-at= --key= --cacert= --retry=
      --retry-delay= --retry-max-time= --connect-timeout= --resolve= --proto= --max-redirs= --limit-rate= --noproxy=
      --unix-socket= --oauth2-bearer= --netrc-file= --aws-sigv4= --interface= --connect-to= -z= -y= -Y= -U=
      -P= -Q= -t= --trace,--trace-ascii= ${valued(`capath cert-type ciphers doh-url etag-compare etag-save expect100-timeout
      keepalive-time key-type local-port max-filesize parallel-max pass pinnedpubkey proto-default proto-redir proxy-header
      proxy-user rate socks5 socks5-hostname speed-limit speed-time stderr time-cond tls-max`)}`,
    model: curl,
  },
  'wget|wget2': {
    options: `-O,--output-document= -P,--directory-prefix= -o,--output-file= -i,--input-file= --post-data,--body-data=
      --post-file,--body-file= --header= --method= -U,--user-agent= -T,--timeout= -t,--tries= -e= -l= -w= -A= -R=
      --user= --password=`,
    model: wget,
  },
  'aria2c|axel': { options: '-O,-o,--out,--output= -P,-d,--dir= -x= -s= -n= -j=', model: wget },
  'http|https|xh|xhs': { options: '-a,--auth= -A,--auth-type= -o,--output= --session= --timeout=', model: httpie },
  'nc|ncat|netcat|socat|telnet|websocat': {
    options: '-e,--exec= -c,--sh-exec= -p= -w= -q= -s= -i= -x=',
    dryRun: '-z',
    model: socket,
  },
  'dig|nslookup|host|ping|whois': {
    model(run) {
      const names = run.operands.join(' ');
      run.print(request(run, names, []));
    },
  },
  'mail|mailx|sendmail|mutt': {
    options: '-s= -a,-A= -c= -r=',
    model: (run) =>
      run.send(
        `mailto:${run.operands.join(',')}`,
        (run.stdin ?? '') +
          run
            .values('-a')
            .map((file) => run.read(file))
            .join(''),
      ),
  },
};
