import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import astro from 'eslint-plugin-astro';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const INEXACT_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow hypot exp expm1 log log2 log10 log1p cbrt';
const SAME_EVERYWHERE = 'A replay must give the same result in every JavaScript engine.';

export default defineConfig(
  globalIgnores(['dist', '**/generated', '**/.astro', '_site']),
  js.configs.recommended,
  tseslint.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{schema,game,tools,site}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['game/{level,mechanics,proof,sim,replay}/**', 'tools/solve/bot/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: SAME_EVERYWHERE,
        })),
      ],
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance'].map((name) => ({ name, message: SAME_EVERYWHERE })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message: SAME_EVERYWHERE }],
    },
  },
);
