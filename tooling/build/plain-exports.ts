const EXPORT_LIST = /^export \{([^}]*)\};$/m;
const DECLARED = /^(?:var ([\w$]+) = |(?:async )?function\*? ([\w$]+)\()/gm;
const CHANGED = /(?<![\w$.]|\b(?:var|let|const) )([\w$]+)(?: (?:[-+*/%|&^?<>]*)= |\+\+|--)|(?:\+\+|--)([\w$]+)/g;

const namesIn = (chunk: string, pattern: RegExp) =>
  new Set(Array.from(chunk.matchAll(pattern), ([, first, second]) => first ?? second));

/**
 * Turns the export list of one of esbuild's chunks into `module.exports`. esbuild's own way puts two getters before each
 * name, which every call between chunks then pays for. Here only a name whose value may change gets one.
 */
export function withPlainExports(chunk: string): string {
  if (chunk.match(/^export\b/gm)?.length !== 1) return chunk;
  const [declared, changed] = [namesIn(chunk, DECLARED), namesIn(chunk, CHANGED)];
  return chunk.replace(EXPORT_LIST, (_, list: string) => {
    const fields = Array.from(list.matchAll(/([\w$]+)(?: as ([\w$]+))?/g), ([, local, name = local]) =>
      declared.has(local) && !changed.has(local) ? `${name}: ${local}` : `get ${name}() { return ${local}; }`,
    );
    return `module.exports = Object.defineProperty({ ${fields.join(', ')} }, '__esModule', { value: true });`;
  });
}
