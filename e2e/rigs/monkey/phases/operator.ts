// An operator who opens every row of their menu and every page under it, and then presses anything.
import { settingsSchema } from '../../../../electron/ipc/settings.ts';
import type { Control } from '../../../../firmware-protocol/action.ts';
import { writeFiles } from '../../dropped.ts';
import { waitFor } from '../../wait.ts';
import { type Monkey, SETTINGS } from '../monkey.ts';
import type { Phase } from '../phase.ts';
import { openOperator, PAUSE_MS, pressCalmly } from '../ways.ts';
import { dropGames, KEYS_GAME } from './dropped.ts';

/** The monkey may have changed the code, hidden the games or taught the wizard nonsense. Half the time the lock is off. */
async function undoChanges({ kiosk, random }: Monkey): Promise<void> {
  const settings = settingsSchema.parse({ ...SETTINGS, ...(random.below(2) === 0 && { operatorCode: [] }) });
  const isDone = (): Promise<boolean> =>
    kiosk.page.evaluate(
      ([code]) =>
        window.hostState.settings.operatorCode.join() === code &&
        window.hostState.settings.language === 'en' &&
        Object.keys(window.hostState.box.wiring).join() === 'wizard',
      [settings.operatorCode.join()],
    );
  await waitFor('the changes to be undone', async () => {
    await kiosk.tell({ type: 'settings', settings });
    await kiosk.tell({ type: 'wiring', wiring: { wizard: 'done' } });
    return isDone();
  });
}

/** The places of the rows that lead somewhere, once the screen's code and answers have come. */
async function findRows({ kiosk, skip }: Monkey): Promise<number[]> {
  await kiosk.page.locator('.screen').first().waitFor({ state: 'attached' });
  await skip(PAUSE_MS);
  return kiosk.page.evaluate(() =>
    [...document.querySelectorAll('.row')].flatMap((row, at) => (row.matches('.row-action') ? [at] : [])),
  );
}

/** Opens these rows, each counted from the one that has the focus. Returns the rows that the last one leads to. */
async function open(monkey: Monkey, ...rows: number[]): Promise<number[]> {
  await undoChanges(monkey);
  await openOperator(monkey);
  for (const row of rows) {
    await findRows(monkey);
    await pressCalmly(monkey, ...Array<Control>(row).fill('down'), 'a');
  }
  return findRows(monkey);
}

export const operator: Phase = {
  // Every screen that no other phase has for a goal is added to these.
  goals: [],
  options: { prepareData: dropGames },
  async lap(monkey) {
    monkey.watch.isOperator = true;
    writeFiles(monkey.stick.folder, { 'games/from-the-stick/index.html': KEYS_GAME });
    for (const row of await open(monkey)) {
      const rowsUnder = await open(monkey, row);
      await monkey.mash(rowsUnder.length === 0 ? 80 : 30, 8);
      for (const under of rowsUnder) {
        await open(monkey, row, under);
        await monkey.mash(15, 8);
      }
    }
    await undoChanges(monkey);
  },
};
