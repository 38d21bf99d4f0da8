import { defineConfig } from 'tsup';

// These two load files that lie beside them, so they cannot be bundled. The root package depends on them.
const EXTERNAL = /^(@electric-sql\/pglite|piscina)(\/|$)/;

export default defineConfig({
  entry: {
    texas42: 'src/main.ts',
    'bot-worker': '../server/src/bots/worker.ts',
    'duel-worker': 'src/simulate/duel.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: true,
  external: [EXTERNAL],
  noExternal: [new RegExp(`^(?!${EXTERNAL.source.slice(1)})`)],
  // The CommonJS libraries in the bundle expect both.
  shims: true,
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  esbuildOptions(options) {
    options.conditions = ['@42/source'];
  },
});
