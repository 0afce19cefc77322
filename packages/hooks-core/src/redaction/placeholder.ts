const REFERENCE =
  /^\\?(?:\$(?:env:)?\w+$|\$[{(]|`|%\w+%$|%[sv]$|\{\{|#?\{[\w.]*\}?$|<|\[REDACTED|op:\/\/|process\.env|os\.environ)/;
const FILLER = /^[*x.…_#•-]*$|x{8}|\*{4}|\.{3}$|^your[-_ ]|[-_]here$|placeholder|example(?:key)?$/i;
const KEYWORD =
  /^(?:true|false|null|nil|none|undefined|yes|no|on|off|string|str|required|optional|redacted|changeme|todo)$/i;

/** Whether `value` only stands for a secret: a variable, a template slot, or filler such as `xxxx`. */
export const isPlaceholder = (value: string): boolean =>
  REFERENCE.test(value) || FILLER.test(value) || KEYWORD.test(value);
