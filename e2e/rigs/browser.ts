import { type Browser, chromium } from '@playwright/test';
import { UNWANTED_FEATURES } from '../../electron/shells/chromium.ts';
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
      // As in the kiosk. The address bar's pop-ups alone would double the cost of opening a page.
      `--disable-features=${UNWANTED_FEATURES.join(',')}`,
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...extraArguments,
    ],
  });
}
