import { expectTranslatedToFit as fits, SMALLEST } from '../rigs/fit.ts';
import { seedScores } from '../rigs/scenes.ts';
import { holdFor, preparePage, stopClock } from '../rigs/setup.ts';
import { test } from '../rigs/test.ts';

test("the operator's pages fit in every language", async ({ boot }) => {
  const kiosk = await boot({
    ...SMALLEST,
    preparePage,
    settings: { muted: true, operatorCode: ['up', 'up', 'up', 'up'] },
  });
  await seedScores(kiosk, 'connect4', { WWW: 6018 });
  await stopClock(kiosk);
  await holdFor(kiosk, 3100, 'up', 'b');
  await fits(kiosk, 'unlock', { alike: [/^operator:unlock.(prompt|wrong)/] });
  await kiosk.press('up', 'up', 'up', 'up', 'a');
  await fits(kiosk, 'operator');

  const pages = {
    'Sound and screen': [],
    'Sound output': [/^operator:output.(playing|fixed|desktop|none|muted|noVolume)/],
    'Games shown': [],
    'Idle times': [],
    'Lock code': [/^operator:lock.(prompt|again)/],
    Language: [/^language:(ownNote|fixed)/],
    'Shut down': [/^operator:(shutDown|lock|undo|scores.delete|scores.resetAll).question/],
  };
  for (const [label, alike] of Object.entries(pages)) {
    await kiosk.pick(label);
    await fits(kiosk, label, { alike, args: { name: { key: 'operator:output.jack' } } });
    await kiosk.press('b');
  }

  await kiosk.pick('Blocked initials');
  await fits(kiosk, 'blocklist');
  await kiosk.pick('Block more');
  await fits(kiosk, 'block-more');
  await kiosk.press('b', 'b');
  await kiosk.pick('Scores');
  await kiosk.pick('Connect 4');
  await kiosk.moveTo('1. WWW');
  await fits(kiosk, 'board');
  await kiosk.pick('Reset this board');
  await fits(kiosk, 'reset-board');
  await kiosk.page.clock.runFor(600);
  await kiosk.pick('Yes, reset');
  await kiosk.page.getByRole('alert').waitFor();
  await fits(kiosk, 'boards', {
    alike: [/^operator:(scores.(removed|notStored)|lock.(waiting|notStored))|^play:/],
  });
});
