/** The packages that each package may import. The CLI may import any. */
const MAY_IMPORT = {
  'hooks-core': [],
  sdk: ['hooks-core'],
  mcp: ['sdk', 'hooks-core'],
  'control-plane': ['mcp', 'sdk', 'hooks-core'],
  console: ['sdk'],
  install: ['sdk', 'hooks-core'],
};

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
      name: `${name}-layer`,
      severity: 'error',
      from: { path: `^packages/${name}/` },
      to: { path: '^packages/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
    })),
    {
      name: 'hooks-core-is-pure',
      severity: 'error',
      from: { path: '^packages/hooks-core/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    exclude: { path: '\\.test\\.ts$' },
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
};
