const PURE = '^(schema|game/(level|sim|replay|turn|art|scene)|tools/(lint|bot|edit|diff|convert))/';

const LAYERS = ['schema', 'game', 'tools', 'site', 'tests'];

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-one-way`,
      severity: 'error',
      from: { path: `^${layer}/` },
      to: { path: `^(${LAYERS.slice(index + 1).join('|')})/` },
    })),
    {
      name: 'pure-imports-only-pure',
      severity: 'error',
      from: { path: PURE },
      to: { path: '^(game|tools)/', pathNot: PURE },
    },
    {
      name: 'pure-uses-no-platform',
      severity: 'error',
      from: { path: PURE },
      to: { path: 'node_modules/(sharp|pixi\\.js|astro|tinyglobby|write-file-atomic)/' },
    },
    {
      name: 'node-stays-in-tools',
      severity: 'error',
      from: { path: [PURE, '^game/', '^site/(player|editor)/'] },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'turn-engine-knows-no-dungeon',
      severity: 'error',
      from: { path: '^game/turn/' },
      to: { path: '^game/', pathNot: '^game/turn/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, exclude: 'schema/generated', tsPreCompilationDeps: true },
};
