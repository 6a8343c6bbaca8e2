import { type Browser, chromium } from '@playwright/test';
import { findChromium } from '../../electron/shells/find.ts';

export function launchChromium(extraArguments: string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium is not installed. 'npm test' installs it.");
  return chromium.launch({
    executablePath,
    args: [
      '--autoplay-policy=no-user-gesture-required',
      '--disable-gpu',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...extraArguments,
    ],
  });
}
