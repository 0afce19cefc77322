import { RecentMap } from '@checkrein/sdk/world';
import { Ajv, type ValidateFunction } from 'ajv';
import formats from 'ajv-formats';
import { RE2JS } from 're2js';

const compiled = new RecentMap<string, ValidateFunction>(200);

/** An admin's patterns meet an agent's text, so they run in linear time. Ajv tells patterns apart by `toString`. */
const regExp = Object.assign(
  (source: string) => {
    const pattern = RE2JS.compile(RE2JS.translateRegExp(source));
    return { test: (text: string) => pattern.matcher(text).find(), toString: () => source };
  },
  { code: 're2js' },
);

/** Returns the check, which names what is wrong with an input. @throws if `schema` is no JSON Schema. */
export function inputCheck(schema: object): (input: unknown) => string | undefined {
  const validate = compiled.obtain(JSON.stringify(schema), () => {
    const ajv = formats.default(new Ajv({ strict: false, logger: false, code: { regExp } }));
    return ajv.compile({ ...schema, $schema: undefined, $async: false });
  });
  return (input) => {
    const [error] = (!validate(input) && validate.errors) || [];
    const extra = error?.params.additionalProperty;
    return error && `input${error.instancePath.replaceAll('/', '.')} ${error.message}${extra ? ` (${extra})` : ''}`;
  };
}
