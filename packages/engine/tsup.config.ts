import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', ai: 'src/ai/index.ts', solver: 'src/solver/index.ts' },
  format: ['esm', 'cjs'],
  // One shared chunk, so that every entry throws the same RuleError class.
  splitting: true,
  platform: 'neutral',
  dts: true,
  clean: true,
});
