// Takes the place of e2e/rigs/browser.ts in the stand-in for Electron, which can start no Chromium under Wine.
import { type Browser, chromium } from '@playwright/test';

export function launchChromium(): Promise<Browser> {
  return chromium.connectOverCDP(`http://127.0.0.1:${process.env.STAND_IN_PORT}`);
}
