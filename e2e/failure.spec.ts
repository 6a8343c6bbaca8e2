import { expect, test } from './rigs/test.ts';

const SABOTAGE = {
  'on a press': `{ ...play, press() { throw new Error('sabotage'); } }`,
  'on a tick': `{ ...play, tick() { throw new Error('sabotage'); } }`,
  'in its pause menu': `{ ...play, rows() { throw new Error('sabotage'); } }`,
  'in a promise': `{ ...play, press: async () => { throw new Error('sabotage'); } }`,
  'while drawing': `{ ...play, view: { ...play.view, type() { throw new Error('sabotage'); } } }`,
};

for (const [when, brokenPlay] of Object.entries(SABOTAGE)) {
  test(`a game that throws ${when} returns to the menu with a message, and the kiosk goes on`, async ({
    boot,
  }) => {
    const kiosk = await boot({
      preparePage: (page) =>
        page.route(/flappy\.game-[^/]+\.js$/, (route) =>
          route.fulfill({
            contentType: 'text/javascript',
            body: `import game from '${route.request().url()}?real';
              export default { ...game, play(...args) { const play = game.play(...args); return ${brokenPlay}; } };`,
          }),
        ),
    });
    await kiosk.focus('flappy');
    await kiosk.press('a', 'left');
    if (when === 'in its pause menu') await kiosk.press('start');
    await expect(kiosk.page.getByRole('alert')).toContainText('Flappy Chip hit a snag');
    await kiosk.waitForScreen('menu');
    await kiosk.play('jumper');
    kiosk.errors = kiosk.errors.filter((error) => !error.includes('sabotage'));
  });
}

test('a damaged saved game is refused with a message, and a new game still starts', async ({ boot }) => {
  const kiosk = await boot();
  const replay = { version: 1, seed: 1, options: {}, events: 'nonsense' };
  await kiosk.tell({ type: 'save', game: '2048', saved: { runId: 'r', replay } });
  await kiosk.waitUntilStored('nonsense');
  await kiosk.restart();
  await kiosk.focus('2048');
  await kiosk.press('a');
  await kiosk.pick('Continue');
  await expect(kiosk.page.getByRole('alert')).toContainText('damaged');
  await kiosk.pick('New game');
  await kiosk.waitForScreen('playing');
});
