// The steps of docs/controls.md. The page's clock is stopped, so that the wizard never times out.
import type { Kiosk } from '../../e2e/rigs/kiosk.ts';
import {
  holdFor,
  openFromOperator,
  pause,
  setPin,
  stopClock,
  tip,
  waitUntilAsked,
} from '../../e2e/rigs/setup.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import type { KioskScene } from './scenes.ts';

const OTHERS: Control[] = ['up', 'down', 'left', 'right', 'b', 'start'];

async function tap(kiosk: Kiosk, ...controls: Control[]): Promise<void> {
  for (const control of controls) {
    await pause(kiosk);
    await kiosk.press(control);
  }
}

async function dip(kiosk: Kiosk, milliG: string): Promise<void> {
  for (let sample = 0; sample < 8; sample++) {
    await tip(kiosk, milliG);
    await kiosk.page.clock.runFor(100);
  }
}

export const wizard: KioskScene = async (kiosk, take) => {
  await kiosk.tell({ type: 'wiring', wiring: { wizard: 'wanted' } });
  await kiosk.page.getByText('Set up controls').waitFor();
  await take('wizard-offer');
  kiosk.send('HELLO 1 my-pad');
  await stopClock(kiosk);
  await holdFor(kiosk, 3100, 'b');
  await dip(kiosk, '0 0 1000');
  await take('wizard-ask');
  await tap(kiosk, 'a');
  await take('wizard-ask');
  await tap(kiosk, ...OTHERS);
  await waitUntilAsked(kiosk, 'Hold it how you like');
  await dip(kiosk, '0 0 1000');
  await take('wizard-tilt');
  await tap(kiosk, 'a');
  await take('wizard-tilt');
  await dip(kiosk, '-450 0 893');
  await take('wizard-check');
  await dip(kiosk, '450 0 893');
  await dip(kiosk, '0 -450 893');
  await dip(kiosk, '0 0 1000');
  await take('wizard-check');
  await tap(kiosk, ...OTHERS);
  await waitUntilAsked(kiosk, 'All set?');
  await take('wizard-save');
};

export const inputTest: KioskScene = async (kiosk, take) => {
  kiosk.send('HELLO 1 my-pad');
  await stopClock(kiosk);
  await openFromOperator(kiosk, 'Input test');
  await tap(kiosk, 'up', 'left', 'right', 'a', 'b', 'start');
  await dip(kiosk, '-200 100 974');
  await take('input-test');
  await kiosk.page.getByRole('button', { name: 'Pins' }).dispatchEvent('click');
  await setPin(kiosk, 17, true);
  await take('input-test');
  await setPin(kiosk, 17, false);
  await kiosk.page.keyboard.press('Escape');
  await openFromOperator(kiosk, 'Tilt');
  await dip(kiosk, '-200 100 974');
  await take('tilt-page');
};
