// A phone, as Chromium emulates one: a touch screen, and a sensor that the test turns.
import type { Browser, CDPSession, Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import type { PhoneControl } from '../../electron/ipc/phone-wire.ts';
import { waitFor } from './wait.ts';

/** For a kiosk's `config`. The operator's switch then opens a port on loopback only. */
export const PHONES_ON_LOOPBACK = '[serial]\nscan = false\n[phones]\naddress = "127.0.0.1"\n';
export const PHONES_ON = `${PHONES_ON_LOOPBACK}enabled = true\n`;
const UPRIGHT = { width: 390, height: 664 };

export interface PhoneOptions {
  hasSensor?: boolean;
  /** As on an iPhone, which lets no WebSocket use the box's certificate. */
  refusesWebSockets?: boolean;
  /** Runs before the page loads. */
  prepare?(page: Page): unknown;
}

export interface Phone {
  page: Page;
  cdp: CDPSession;
  /** What the page has thrown, and what its content security policy has blocked. */
  errors: string[];
  /** Taps the page's first button, and waits for the box's answer. */
  join(): Promise<void>;
  status(): Promise<string | undefined>;
  player(): Promise<number>;
  /** Taps each in turn, once the page shows it and the box listens. */
  press(...controls: PhoneControl[]): Promise<void>;
  /** The angles of a `deviceorientation` event. */
  turn(beta: number, gamma: number, alpha?: number): Promise<void>;
  /** Turns the picture, as for a phone that is turned this far anticlockwise. */
  rotate(angle: 0 | 90 | 270): Promise<void>;
  /** Hides the page and shows it again, as locking and unlocking do. */
  setLocked(isLocked: boolean): Promise<void>;
  close(): Promise<void>;
}

/** The text of the QR code that the page shows, read from its pixels. */
export async function scan(page: Page, start = 'https://'): Promise<string> {
  let text = '';
  await waitFor(`a QR code for ${start}`, async () => {
    const { data, width, height } = PNG.sync.read(await page.screenshot());
    text = jsQR.default(new Uint8ClampedArray(data), width, height)?.data ?? '';
    return text.startsWith(start);
  });
  return text;
}

export async function openPhone(
  browser: Browser,
  address: string,
  options: PhoneOptions = {},
): Promise<Phone> {
  const page = await browser.newPage({
    viewport: UPRIGHT,
    isMobile: true,
    hasTouch: true,
    ignoreHTTPSErrors: true,
    reducedMotion: 'reduce',
  });
  const cdp = await page.context().newCDPSession(page);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (line) => line.text().includes('Content Security') && errors.push(line.text()));
  if (options.refusesWebSockets) {
    // The box really refuses this address, so the page sees what it would see of any failed handshake.
    await page.addInitScript(
      'window.WebSocket = class extends WebSocket { constructor(url) { super(url + "-refused"); } }',
    );
  }
  await options.prepare?.(page);
  await page.goto(address);

  const phone: Phone = {
    page,
    cdp,
    errors,
    async join() {
      await page.locator('button').first().tap();
      await waitFor(
        'the box to answer',
        async () => !['new', 'joining'].includes((await phone.status()) ?? ''),
      );
    },
    status: () => page.evaluate(() => document.body.dataset.status),
    player: async () => Number(await page.locator('.seat').getAttribute('data-player')),
    async press(...controls) {
      for (const control of controls) await page.tap(`[data-paused="false"] [data-control="${control}"]`);
    },
    async turn(beta, gamma, alpha = 0) {
      await cdp.send('DeviceOrientation.setDeviceOrientationOverride', { alpha, beta, gamma });
    },
    async rotate(angle) {
      const type = ({ 0: 'portraitPrimary', 90: 'landscapePrimary', 270: 'landscapeSecondary' } as const)[
        angle
      ];
      const size = angle === 0 ? UPRIGHT : { width: 750, height: 340 };
      await page.setViewportSize(size);
      await cdp.send('Emulation.setDeviceMetricsOverride', {
        ...size,
        deviceScaleFactor: 1,
        mobile: true,
        screenOrientation: { type, angle },
      });
    },
    setLocked: (isLocked) =>
      page.evaluate((hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, isLocked),
    close: () => page.context().close(),
  };
  if (options.hasSensor ?? true) await phone.turn(0, 0);
  return phone;
}
