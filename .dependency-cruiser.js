const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('engine-stands-alone', { path: '^src/engine' }, { pathNot: '^src/engine' }),
    forbid('study-knows-no-host', { path: '^src/(study|api)' }, { path: '^src/(web|cli)' }),
    forbid('only-the-cli-uses-node', { pathNot: '^src/cli' }, { dependencyTypes: ['core'] }),
    forbid(
      'web-and-cli-stay-apart',
      { path: '^src/(web|cli)' },
      { path: '^src/(web|cli)', pathNot: '^src/$1' },
    ),
    forbid(
      'a-screen-imports-no-other',
      { path: '^src/web/screens/([^/]+)' },
      { path: '^src/web/(screens|app)', pathNot: '^src/web/screens/$1/' },
    ),
    forbid(
      'shared-parts-know-no-screen',
      { path: '^src/web/(charts|ui|workers|storage|routing)' },
      { path: '^src/web/(screens|app)' },
    ),
    forbid(
      'a-chart-knows-no-store',
      { path: '^src/web/charts' },
      { path: '^src/web/(storage|routing|workers)|/zustand/' },
    ),
    forbid(
      'only-alpha-beta-knows-chess',
      {
        path: '^src/engine/(game|trace|textbook|search)',
        pathNot: '^src/engine/search/(alphabeta|parallel)',
      },
      { path: '^src/engine/(chess|evaluation)' },
    ),
    forbid('no-utils', {}, { path: '^src/.*/utils?[/.]' }),
    forbid('no-cycles', {}, { circular: true }),
    { ...forbid('no-cycles-between-folders', {}, { circular: true }), scope: 'folder' },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
