import { openWorkbench } from './rigs/launcher.ts';
import { monitorPhones } from './rigs/monitor.ts';
import { openPhone } from './rigs/phone.ts';
import { expect, test } from './rigs/test.ts';

const QUICKLY = { intervals: [20] };

test('a phone tilts either way up, from the pose of its tap, and gets its seat back in a new tab', async ({
  chromium,
}) => {
  const monitor = await monitorPhones();
  const sockets: string[] = [];
  const phone = await openPhone(chromium, monitor.addresses[0], {
    async prepare(page) {
      page.on('websocket', (socket) => socket.on('framereceived', () => sockets.push(socket.url())));
      await page.addInitScript('WakeLock.prototype.request = async (kind) => void (window.lock = kind)');
    },
  });
  async function expectTilt(beta: number, gamma: number, tilt: string) {
    await phone.turn(beta, gamma, 123);
    await expect.poll(monitor.tilt, QUICKLY).toBe(tilt);
  }
  try {
    await phone.page.evaluate(() =>
      addEventListener('deviceorientation', ({ beta }) => (document.title = `${Math.round(beta)}`)),
    );
    await phone.turn(40, 0);
    await expect(phone.page).toHaveTitle('40');
    await phone.join();
    expect(await phone.page.evaluate('lock')).toBe('screen');
    await expectTilt(24, 0, '0 0.5');
    await expectTilt(75, 0, '0 -1');
    await phone.turn(0, 0);
    await expect(phone.page).toHaveTitle('0');
    await phone.page.getByRole('button', { name: 'Level' }).tap();
    await expectTilt(0, 16, '0.5 0');
    await phone.rotate(90);
    await expectTilt(-16, 0, '-0.5 0');
    await expectTilt(0, 16, '0 0.5');
    await phone.rotate(270);
    await expectTilt(-16, 0, '0.5 0');
    expect(sockets.length).toBeGreaterThan(0);

    await phone.press('up', 'b');
    const presses = () =>
      monitor.actions.flatMap(({ control, pressed }) => (control ? `${control} ${pressed}` : []));
    await expect.poll(presses, QUICKLY).toEqual(['up true', 'up false', 'b true', 'b false']);

    await phone.page.evaluate(() => sessionStorage.clear());
    await phone.page.reload();
    await expect.poll(monitor.tilt, QUICKLY).toBe('0 0');
    await phone.join();
    await expect(phone.page.getByText('Phone 1')).toBeVisible();
    await phone.page.getByRole('button', { name: 'Leave' }).tap();
    await phone.page.getByRole('button', { name: 'Really?' }).tap();
    await expect(phone.page.getByRole('button')).toHaveText(['Play!']);
    expect(monitor.actions.at(-1)).toEqual({ type: 'device', id: 'phone 1', connected: false, players: [1] });
    expect(phone.errors).toEqual([]);
  } finally {
    await Promise.all([phone.close(), monitor.close()]);
  }
});

test("start prints the address to join after the kiosk's, and refuses one that is no address", async () => {
  const bench = openWorkbench();
  try {
    const [good, bad] = ['127.0.0.1', 'my-box'].map((address) =>
      bench.start(['--shell', 'none', '--phones', address]),
    );
    await good.waitForOutput('projector');
    expect(good.output()).toMatch(/^http:\/\/127\.0\.0\.1:\S+$.*^https:\/\/127\.0\.0\.1:\d+\/\w{24}$/ms);
    expect([await bad.status, bad.output()]).toEqual([
      1,
      expect.stringContaining("one of this computer's addresses"),
    ]);
  } finally {
    await bench.close();
  }
});
