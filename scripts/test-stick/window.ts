// The real kiosk under sway, with its rows clicked through Chromium's debugging port.
import assert from 'node:assert/strict';
import { menuAfter, savePicture } from '../test-boot/box.ts';
import type { Machine } from '../test-boot/machine.ts';
import { type Checks, guestCommand, inGuest, onVolume, withStick } from './box.ts';

/** For the page. `pick` waits for a row, and clicks it too late to pass for a double press. */
const TOOLS = `
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  async function until(find) {
    for (let tries = 0; tries < 600; tries++, await sleep(100)) if (find()) return find();
    throw new Error('Gave up on: ' + document.body.innerText);
  }
  const row = (label) => [...document.querySelectorAll('.row')].find((each) => each.textContent.startsWith(label));
  const pick = async (...labels) => {
    for (const label of labels) await until(() => row(label)), await sleep(1300), row(label).click();
  };
  const outcome = async () => (await until(() => document.querySelector('[data-listening=true]'))).parentNode.innerText;
  const back = () => [...document.querySelectorAll('.hints *')].findLast((each) => each.textContent === 'Back').click();
  const operator = () => document.querySelector('.logo').dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));`;

async function inPage(machine: Machine, script: string): Promise<string> {
  const { result } = await inGuest<{ result: { result: { value: string }; exceptionDetails?: object } }>(
    machine,
    'page',
    `(async () => { ${TOOLS}\n${script} })()`,
  );
  assert(!result.exceptionDetails, JSON.stringify(result.exceptionDetails));
  return result.result.value;
}

export const WINDOW: Checks = {
  async 'in the window, a new zone reaches the page at once, and the time can be set'(machine) {
    await menuAfter(machine);
    const zone = await inPage(
      machine,
      `operator();
      await pick('Date and time', 'Time zone', 'Pacific', 'Honolulu');
      await until(() => new Date().getTimezoneOffset() === 600);
      await pick('Set the date', 'Year', 'Set the clock');
      await until(() => document.body.innerText.includes('was set on the box'));
      return new Date().toISOString().slice(0, 4) + ' ' + Intl.DateTimeFormat().resolvedOptions().timeZone`,
    );
    savePicture(await machine.screen(), 'release/stick-clock.png');
    assert.equal(zone, `${await machine.sh('date -u +%Y')} Pacific/Honolulu`);
    await inPage(machine, 'back()');
  },
  'in the window, results reach a stick, and a restore brings the old scores back to the screen': (machine) =>
    withStick(machine, 64, async ({ device }) => {
      await machine.sh(`mkfs.exfat ${device}`);
      const said = await inPage(machine, `await pick('Save results', 'Save to USB'); return outcome()`);
      savePicture(await machine.screen(), 'release/stick-saved.png');
      assert.match(said, /^Saved[^]*safe to pull/);
      await onVolume(machine, device, 'grep ONE Tiltbox/results-001-*/everyday.csv');
      await inPage(
        machine,
        `await pick('Done', 'Back up and', 'Back up to USB'); await outcome(); await pick('Done')`,
      );
      await machine.sh('tiltbox scores reset');
      const restored = await inPage(
        machine,
        `await pick('Restore from USB', 'backup-001', 'Yes'); return outcome()`,
      );
      assert.match(restored, /^Restored/);
      await menuAfter(machine, guestCommand('page', `{ ${TOOLS}; void pick('Done') }`));
      const board = await inPage(
        machine,
        `while (document.body.dataset.game !== 'flappy') {
          for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { key: 'ArrowRight', code: 'ArrowRight' }));
          await sleep(500);
        }
        return until(() => document.body.innerText.includes('ONE') && 'shown')`,
      );
      assert.equal(board, 'shown');
    }),
};
