import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: 'src/ui',
  // Relative, so that the built app runs from any sub-path of a static host.
  base: './',
  build: { outDir: '../../dist/app', emptyOutDir: true },
  worker: { format: 'es' },
  test: { root: '.', include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
