import { isFinished } from '../apps/connect4/board.ts';
import { dropDiscs, expectPosition, positionOf } from './rigs/connect4-screen.ts';
import { expect, test } from './rigs/test.ts';

test('a physical board is told the level, the turn, the discs and where to drop', async ({ boot }) => {
  const kiosk = await boot();
  const heard = [];
  let read = 0;
  kiosk.pty.onData(() => {
    for (const [, body, checksum] of [...kiosk.pty.received().matchAll(/(.*)\*(..)\n/g)].slice(read)) {
      read++;
      heard.push(body);
      kiosk.send(`OK ${checksum}`);
      if (body.startsWith('DROP')) kiosk.send(`DONE ${body.split(' ')[1]} 1`);
    }
  });
  kiosk.send('HELLO 1 board', 'HAS TEXT BOARD DROP');
  await kiosk.play('connect4', { Level: 'Perfect', 'First move': 'Computer' });
  const firstDisc = `BOARD ${'0'.repeat(35)}0002000`;
  await expect
    .poll(() => heard)
    .toEqual(expect.arrayContaining(['DROP 4 1', firstDisc, 'TEXT Perfect|Your turn']));

  // The second disc falls while the computer thinks, and is played after its move.
  dropDiscs(kiosk, '17');
  await expectPosition(kiosk, /^41.7.$/);
  for (const column of '1717') {
    const { length } = await positionOf(kiosk);
    if (isFinished(await positionOf(kiosk))) break;
    dropDiscs(kiosk, column);
    await expectPosition(kiosk, new RegExp(`^.{${length + 2}}$`));
  }
  await expect.poll(() => heard).toContain('TEXT Perfect|Computer wins');
  await expect.poll(() => heard.findLast((line) => line.startsWith('BOARD'))).toMatch(/(4.*){4}/);
  const computersMoves = [...(await positionOf(kiosk))].filter((_, index) => index % 2 === 0);
  const drops = () => [...new Set(heard)].filter((line) => line.startsWith('DROP'));
  await expect.poll(drops).toEqual(computersMoves.map((column, index) => `DROP ${column} ${index + 1}`));
  await kiosk.waitForGameOver();
  await kiosk.pick('Menu');
  await expect.poll(() => heard.findLast((line) => line.startsWith('BOARD'))).toBe(`BOARD ${'0'.repeat(42)}`);
});

test('real discs wait their turn, even in a pause, and a reset keeps the level picked in play', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: 3 });
  await kiosk.play('connect4', { Level: '0' });
  await kiosk.press('difficulty', 'start');
  dropDiscs(kiosk, '147');
  await expectPosition(kiosk, /^1.4.7/);
  await kiosk.press('reset');
  await expectPosition(kiosk, '');
  await expect(kiosk.page.locator('.game-layer')).toContainText('Level 1');
});
