import { isFields, redact, redactJson } from '@checkrein/hooks-core';

const ANY_HOME =
  /(?<![\w.~-])(?:\/(?:var\/)?(?:home|Users)\/|[A-Za-z]:\\Users\\)[^\s/\\"'*?[{$:;,)]+(?![^\s/\\"':;,)])/g;
const LOGIN = /^(?:user_?(?:name)?|login)$/i;

function withoutHomes(text: string, home: string): string {
  const own = new RegExp(`(?<![\\w.~-])${home.replace(/[^\w/]/g, '\\$&')}(?![\\w.-])`, 'g');
  return (home.length > 1 ? text.replace(own, '~') : text).replace(ANY_HOME, '~');
}

/** A copy without secrets and home folders. `removed` gains the place of each secret. */
export function anonymised<Value>(given: Value, home: string, removed: string[]): Value {
  function cleanText(text: string, path: string[]): string {
    const name = path.at(-1) ?? '';
    if (path.includes('request_mapping') && !/^\$(?:settings)?\./.test(text)) {
      const named = { [name]: text };
      if (LOGIN.test(name) || JSON.stringify(redactJson(named)) !== JSON.stringify(named)) {
        removed.push(path.join('.'));
        return `$settings.${name.toUpperCase().replace(/\W/g, '_')}`;
      }
    }
    const redacted = redact(text);
    if (redacted !== text) removed.push(path.join('.'));
    return withoutHomes(redacted, home);
  }
  function clean(value: unknown, path: string[]): unknown {
    if (typeof value === 'string') return cleanText(value, path);
    if (Array.isArray(value)) return value.map((item, at) => clean(item, [...path, String(at)]));
    if (!isFields(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => {
      const name = withoutHomes(redact(key), home);
      return [name, clean(item, [...path, name])];
    });
    return Object.fromEntries(entries);
  }
  return clean(given, []) as Value;
}
