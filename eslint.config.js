import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const DOM = ['document', 'window', 'navigator', 'localStorage', 'indexedDB', 'location'];
const NODE = ['process', 'Buffer'];

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['src/**'], rules: { 'no-restricted-globals': ['error', ...DOM, ...NODE] } },
  { files: ['src/ui/**', 'src/render/**'], rules: { 'no-restricted-globals': ['error', ...NODE] } },
  { files: ['src/cli/**'], rules: { 'no-restricted-globals': ['error', ...DOM] } },
);
