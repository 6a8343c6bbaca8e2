import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,electron,renderer,firmware-protocol,e2e,scripts,bench}/**/*.test.ts'],
    // The default leaves one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    // Generous, because no test measures speed and a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    env: { ELECTRON_OVERRIDE_DIST_PATH: '.cache/no-electron' },
  },
});
