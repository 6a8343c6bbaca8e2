import { onTestFinished, vi } from 'vitest';

/** Has the code under test take another system's branches, with these variables set, until the test ends. */
export function pretendPlatform(platform: NodeJS.Platform, env: Record<string, string> = {}): void {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => {
    Object.defineProperty(process, 'platform', { value: real });
    vi.unstubAllEnvs();
  });
}
