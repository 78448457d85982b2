import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (files, group, message) => ({
  files,
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});
const HOSTS = ['**/desktop/**', '**/cli/**', '**/serve/**'];

const FORK = {
  selector: "ImportDeclaration[source.value='node:child_process'] [imported.name='fork']",
  message:
    "In an installer fork() throws, as the runAsNode fuse is off. Use spawn(computeNode(), …) with an 'ipc' stream.",
};
const isMethod = (path) => `:matches([${path}.name='method'], [${path}.property.name='method'])`;
const ASKING_FOR_THE_SOURCE = [
  `MemberExpression[property.name='source']${isMethod('object')}`,
  `VariableDeclarator${isMethod('init')} > ObjectPattern > [key.name='source']`,
  "Property[key.name='method'] > ObjectPattern > [key.name='source']",
  `BinaryExpression[operator='in']${isMethod('right')}`,
  "BinaryExpression[operator=/^[!=]==$/] > CallExpression[callee.name='sourceName']",
].map((selector) => ({
  selector,
  message: "Only sources/ asks which source a run has. Ask the source's table instead.",
}));
const ASKING_FOR_THE_TREE_METHOD = {
  selector: "BinaryExpression > Literal[value='nj']",
  message: 'Ask the table of tree methods, as isRooted does.',
};
const restrict = (files, ignores, ...syntax) => ({
  files,
  ignores: ['**/*.test.ts', ...ignores],
  rules: { 'no-restricted-syntax': ['error', ...syntax], 'vue/no-restricted-syntax': ['error', ...syntax] },
});

export default ts.config(
  { ignores: ['out', 'dist', 'demo', 'test-results', '.cache'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**/*.{ts,vue}', '{bench,scripts}/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/shared/**'],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document'] },
  },
  {
    files: ['**/*.test.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or its test passes whatever it finds.',
        },
      ],
    },
  },
  // A later entry takes the place of an earlier one.
  restrict(['src/**/*.{ts,vue}'], [], FORK),
  restrict(['src/**/*.{ts,vue}'], ['**/analysis/trees/**'], FORK, ASKING_FOR_THE_TREE_METHOD),
  restrict(
    ['src/**/*.{ts,vue}'],
    ['**/analysis/trees/**', '**/sources/**'],
    FORK,
    ASKING_FOR_THE_TREE_METHOD,
    ...ASKING_FOR_THE_SOURCE,
  ),
  forbid(
    ['src/shared/**'],
    ['node:*', 'electron', 'vue', '**/main/**', '**/renderer/**'],
    'Shared code is pure.',
  ),
  forbid(['src/renderer/**'], ['node:*', 'electron', '**/main/**'], 'The window reaches main by the bridge.'),
  forbid(['src/main/**'], ['electron', '**/renderer/**', ...HOSTS], 'The application knows no host.'),
  forbid(['src/main/{cli,serve}/**'], ['electron', '**/renderer/**'], 'This host runs without Electron.'),
  forbid(['src/main/desktop/**'], ['**/renderer/**'], 'Main knows the window only by its address.'),
  forbid(
    ['src/main/compute/**'],
    ['electron', 'better-sqlite3', '**/library/**', '**/renderer/**', ...HOSTS],
    'Compute hands results to main and never opens the library.',
  ),
);
