/** The little that the loose reader needs to know of a language. Patterns are sticky. */
export interface Grammar {
  comment: RegExp;
  name: RegExp;
  /** Global. Finds code inside a double-quoted string; one of its groups holds that code. */
  interpolation?: RegExp;
  /** The operator that joins text. */
  joins: string;
  /** What backticks hold. */
  backticks: 'command' | 'text';
  /** The start of a string with delimiters of its own choosing, up to that delimiter. The group names its kind. */
  customQuote?: RegExp;
  hasRegexLiterals: boolean;
  callsWithoutParentheses: boolean;
}

export const PERL: Grammar = {
  comment: /#.*/y,
  name: /[$@]#?\w+(?:::\w+)*|\$[^\s\w{]|[A-Za-z_]\w*(?:::\w+)*/y,
  interpolation: /(?<!\\)(\$\w+(?:\{['"]?\w+['"]?\}|\[\d+\])?)/g,
  joins: '.',
  backticks: 'command',
  customQuote: /(q[qwxr]?|s|m|tr|y)(?=[^\w\s=;)])/y,
  hasRegexLiterals: true,
  callsWithoutParentheses: true,
};

export const RUBY: Grammar = {
  comment: /#.*/y,
  name: /[$@]{0,2}[A-Za-z_]\w*(?:::[A-Z]\w*)*(?:[?!](?!=))?/y,
  interpolation: /#\{([^{}]*)\}/g,
  joins: '+',
  backticks: 'command',
  customQuote: /%([qQwWxr])(?=[^\w\s])/y,
  hasRegexLiterals: true,
  callsWithoutParentheses: true,
};

export const PHP: Grammar = {
  comment: /(?:#|\/\/).*|\/\*[\s\S]*?(?:\*\/|$)|<\?php/y,
  name: /\$?[A-Za-z_]\w*/y,
  interpolation: /\{(\$[^{}]*)\}|(?<!\\)(\$\w+)/g,
  joins: '.',
  backticks: 'command',
  hasRegexLiterals: false,
  callsWithoutParentheses: false,
};

export const LUA: Grammar = {
  comment: /--.*/y,
  name: /[A-Za-z_]\w*/y,
  joins: '..',
  backticks: 'text',
  hasRegexLiterals: false,
  callsWithoutParentheses: true,
};

export const R: Grammar = { ...LUA, comment: /#.*/y, callsWithoutParentheses: false };

export const TYPESCRIPT: Grammar = {
  comment: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(?<=\b(?:const|let|var) \w{1,60}):[^=;\n]{1,200}(?==)/y,
  name: /[A-Za-z_$][\w$]*/y,
  interpolation: /\$\{([^{}]*)\}/g,
  joins: '+',
  backticks: 'text',
  hasRegexLiterals: true,
  callsWithoutParentheses: false,
};

export const AWK: Grammar = { ...R, name: /\$?[A-Za-z_]\w*|\$\d+/y, hasRegexLiterals: true };
