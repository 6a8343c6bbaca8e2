// The phone's page in a second engine. Firefox has no sensor to emulate, so the test sends the events itself.
import { expect } from '@playwright/test';
import { type Monitor, monitorPhones } from '../../e2e/rigs/monitor.ts';
import { type Firefox, launchFirefox } from './bidi.ts';

const PATIENTLY = { timeout: 30_000 };
/** Counts the answers that come by WebSocket. With a path, the box refuses the handshake. */
const watchSockets = (
  path: string,
): string => `(window.answers = 0, window.WebSocket = class extends WebSocket {
  constructor(url) { super(url + '${path}'); this.addEventListener('message', () => answers++); }
}, 0)`;

async function play(firefox: Firefox, monitor: Monitor, refusesWebSockets: boolean): Promise<void> {
  const expectTilt = (tilt: string): Promise<void> => expect.poll(monitor.tilt, PATIENTLY).toBe(tilt);
  const boxOf = (selector: string): Promise<DOMRect> =>
    firefox.evaluate(`document.querySelector('${selector}').getBoundingClientRect()`);
  const turn = (beta: number): Promise<unknown> =>
    firefox.evaluate(
      `dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: ${beta}, gamma: 0 }))`,
    );
  async function click(selector: string): Promise<void> {
    const { x, y, width, height } = await boxOf(selector);
    for (const type of ['pointerDown', 'pointerUp'] as const)
      await firefox.mouse(type, { x: x + width / 2, y: y + height / 2 });
  }

  monitor.actions.length = 0;
  await firefox.goto(monitor.addresses[0] ?? '');
  await firefox.evaluate(watchSockets(refusesWebSockets ? '-refused' : ''));
  await click('button');
  await expect
    .poll(() => firefox.evaluate('document.querySelector("h1").textContent'), PATIENTLY)
    .toBe('Player 1');
  await click('[data-control="a"]');
  await expect
    .poll(() => monitor.actions, PATIENTLY)
    .toContainEqual({ type: 'button', player: 1, control: 'a', pressed: false });

  const ring = await boxOf('.dial[data-by="finger"] .ring');
  expect(ring.width).toBeCloseTo(ring.height, 0);
  const corner = { x: ring.x + 0.9 * ring.width, y: ring.y + 0.1 * ring.height };
  await firefox.mouse('pointerDown', corner);
  await expectTilt('1 1');
  await firefox.mouse('pointerUp', corner);
  await expectTilt('0 0');

  await turn(30);
  await turn(46);
  await expectTilt('0 -0.5');
  await expect.poll(() => firefox.evaluate('answers > 0'), PATIENTLY).toBe(!refusesWebSockets);
  await firefox.goto('about:blank');
  await expectTilt('0 0');
}

export async function checkFirefox(): Promise<void> {
  const [monitor, firefox] = await Promise.all([monitorPhones(), launchFirefox()]);
  try {
    for (const refusesWebSockets of [false, true]) {
      await play(firefox, monitor, refusesWebSockets);
      console.log(
        `ok Firefox ${firefox.version} plays, by ${refusesWebSockets ? 'plain HTTPS' : 'WebSocket'}`,
      );
    }
  } finally {
    await Promise.all([firefox.close(), monitor.close()]);
  }
}
