import { defineConfig } from 'vitest/config';
import { assemblyScript } from './scripts/assemblyscript-plugin.ts';

export default defineConfig({
  plugins: [assemblyScript()],
  test: { include: ['src/**/*.test.ts'], setupFiles: ['test/setup.ts'], testTimeout: 120_000 },
});
