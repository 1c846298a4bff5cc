import ts from 'typescript';

const pureFolders = ts.readConfigFile('tsconfig.pure.json', ts.sys.readFile).config.include;
const PURE = `^(${pureFolders.join('|')})/`;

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
      to: { path: 'node_modules/(sharp|pixi\\.js|astro|tinyglobby)/' },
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
      name: 'example-games-use-the-public-engine',
      severity: 'error',
      from: { path: '^game/turn-games/' },
      to: { path: '^game/', pathNot: '^game/(turn-games/|turn/index)' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, exclude: 'schema/generated', tsPreCompilationDeps: true },
};
