// Importing a parser builds its tables, which would slow every start. `require` defers that to the first
// script that needs one, without making analysis asynchronous; the build bundles both.
declare const require: <Module>(name: string) => Module;

type Python = typeof import('@lezer/python');

export const pythonParser = (): Python['parser'] => require<Python>('@lezer/python').parser;
export const javaScriptParser = () => require<typeof import('acorn')>('acorn').Parser;
