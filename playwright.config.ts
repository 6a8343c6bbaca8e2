import { defineConfig } from '@playwright/test';
import { findElectron } from './electron/shells/find.ts';

const hasElectron = findElectron() !== undefined;
if (!hasElectron && !process.env.TEST_WORKER_INDEX) {
  console.warn('SKIPPED: Electron is not installed, so the browser tests run on Chromium alone.');
}
// Without this, a shell that looks for Electron would try to download it.
if (!hasElectron) process.env.ELECTRON_OVERRIDE_DIST_PATH = '.cache/no-electron';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  reporter: 'list',
  // More than a small machine has cores, because the tests spend much of their time waiting.
  workers: 3,
  // Generous, because no test measures speed and a busy machine must not fail one.
  timeout: 240_000,
  // A test that passes only at its second try is listed as flaky in the closing lines, and should be mended.
  retries: 1,
  expect: { timeout: 30_000 },
  projects: [{ name: 'chromium' }, ...(hasElectron ? [{ name: 'electron' }] : [])],
});
