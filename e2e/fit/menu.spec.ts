import { expectToFit, expectTranslatedToFit as fits, SMALLEST } from '../rigs/fit.ts';
import { seedScores, skipTime } from '../rigs/scenes.ts';
import { fromHost, preparePage, stopClock } from '../rigs/setup.ts';
import { test } from '../rigs/test.ts';

const TITLES = /^(marble|adventure|sumo|jumper|flappy|connect4):title$/;
const NOTICE_ARGS = {
  path: '/dev/ttyACM0',
  name: 'Tiltbox Uno',
  file: 'scores.json',
  newName: 'scores.json.bad',
  model: 'MPU-6050',
  cause: { key: 'storage:diskReadOnly' },
  wires: { key: 'devices:headerWires' },
  advice: { key: 'devices:unreadable.not-ascii', args: { baud: 115200 } },
  sample: 'x: 0.12',
  problem: {
    key: 'marble:badLine',
    args: { line: 9, cause: { key: 'marble-problems:slant', args: { detail: 9 } } },
  },
};

test('the menu, its warnings, the languages and the demos fit in every language', async ({ boot }) => {
  const kiosk = await boot({ ...SMALLEST, preparePage, touch: true });
  await seedScores(kiosk, 'marble', { WWW: 1_234_567 });
  await stopClock(kiosk);
  await fits(kiosk, 'menu', { alike: [/:tagline/, TITLES] });
  await kiosk.press('up');
  await fits(kiosk, 'languages');
  await kiosk.press('b', 'down');
  await fits(kiosk, 'scoreboard', { alike: [TITLES] });
  await kiosk.press('b', 'left');
  await kiosk.page.clock.runFor(50);
  await kiosk.page.keyboard.press('Shift');
  await kiosk.page.keyboard.press('ArrowLeft');
  await fits(kiosk, 'menu-by-keyboard');

  const notices = [{ id: 'voltage', words: { key: 'host:lowVoltage' }, text: '' }];
  await fromHost(kiosk, { type: 'update', state: { notices } });
  const warnings =
    /^(host|storage|devices):(?!list|config|control\.|controlOn|unreadable\.)|^2048:skin|badFile|hostAway/;
  await expectToFit(kiosk, 'menu-warning', { alike: [warnings], args: NOTICE_ARGS });

  await skipTime(kiosk, 61);
  await fits(kiosk, 'attract', { alike: [TITLES] });
  await skipTime(kiosk, 17);
  await fits(kiosk, 'attract-board', { alike: [TITLES] });

  await kiosk.press('start');
  await kiosk.tell({ type: 'wiring', wiring: { wizard: 'done', controls: ['a'] } });
  await kiosk.page.locator('.hint-key', { hasText: 'tip' }).first().waitFor();
  await fits(kiosk, 'one-button-menu');
  await kiosk.page.clock.resume();
  await kiosk.play('p2048');
  await fits(kiosk, 'one-button-game');
});
