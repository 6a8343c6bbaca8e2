import fc from 'fast-check';
import { expect, test } from 'vitest';
import { key, padButton, pin, serial, startBox, STICK_AND_A } from '../../../../e2e/rigs/wizard.ts';
import type { Wiring } from '../../../../electron/ipc/setup.ts';
import { CONTROLS } from '../../../../firmware-protocol/action.ts';

test('learns any pins for two players, and A skips what the box lacks', () => {
  const box = startBox();
  box.tap(...[9, 4, 5, 7, 8, 10, 9, 9, 9, 9, 9, 11, 20, 21, 22, 23, 24, 20, 9, 9].map(pin));
  expect(box.asked()).toBe('check 1 up');
  box.obey();
  expect(box.missing()).toEqual(['Start', 'P2 B', 'P2 Start']);
  box.tap(pin(9));
  expect(box.wizard.outcome).toBe('save');
  const wiring = box.patch();
  expect(wiring.controls).toEqual(['up', 'down', 'left', 'right', 'a', 'b', 'power']);
  expect(wiring.pins?.map(({ pin, player, control }) => `${pin}=${player}${control}`).join(' ')).toBe(
    '9=1a 4=1up 5=1down 7=1left 8=1right 10=1b 11=1power 20=2a 21=2up 22=2down 23=2left 24=2right',
  );
});

test('learns any key, modifiers too, for four players', () => {
  const box = startBox();
  const players = [
    'ControlLeft KeyT KeyZ KeyX KeyC AltLeft Escape',
    'KeyA KeyR KeyF KeyD KeyG KeyS Digit2',
    'ControlRight KeyI KeyK KeyJ KeyL ShiftRight Enter',
    'KeyB KeyY KeyN KeyV KeyU MetaLeft Tab',
  ].map((codes) => codes.split(' '));
  players.forEach((codes, index) => {
    box.waitFor(`learn ${index + 1} a`);
    box.tap(...codes.map(key));
  });
  box.obey();
  const { keys = [] } = box.patch();
  expect(keys.map(({ code }) => code)).toEqual(players.flat());
  expect(keys.at(-2)).toEqual({ code: 'MetaLeft', player: 4, control: 'b' });
});

test("a PC keyboard that answers with its usual keys stays a PC's", () => {
  const box = startBox();
  box.tap(...['Enter', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Escape'].map(key));
  expect(box.patch().keys).toEqual([]);
});

test('waiting skips, so a joystick with only Reset and AI can finish', () => {
  const box = startBox();
  box.waitFor('learn 1 up');
  box.tap(...STICK_AND_A.slice(1));
  box.waitFor('learn 1 reset');
  box.tap(pin(12), pin(13));
  box.obey();
  box.tap(pin(13));
  expect(box.wizard.outcome).toBe('save');
  expect(box.patch().controls).toEqual(['up', 'down', 'left', 'right', 'reset', 'ai']);
});

test('the check catches two controls that were answered the wrong way round', () => {
  const box = startBox();
  box.tap(...[24, 17, 27, 23, 22].map(pin));
  box.waitFor('check 1 up');
  box.tap(pin(17), pin(27), pin(22));
  expect([box.asked(), box.fault()]).toEqual([
    'learn 1 left',
    'Left was learned as GPIO23 (pin 16), but that was GPIO22 (pin 15). Once more, please.',
  ]);
  box.tap(pin(22), pin(23));
  box.obey();
  expect(box.patch().pins).toContainEqual({ pin: 22, player: 1, control: 'left' });
});

test('two pads with one name are learned apart, and earlier pins stay', () => {
  const box = startBox();
  box.tap(...[2, 12, 13, 14, 15].map((index) => padButton(1, index)));
  box.waitFor('learn 2 a');
  box.tap(padButton(2, 2));
  const pins: Wiring['pins'] = [{ pin: 9, control: 'a', player: 1 }];
  const wiring = box.patch({ pins, pads: [{ name: 'Encoder', nth: 1, bindings: [] }] });
  expect(wiring.pins).toEqual(pins);
  expect(wiring.pads?.map(({ nth, bindings }) => [nth, bindings.length, bindings[0]?.player])).toEqual([
    [1, 5, 1],
    [2, 1, 2],
  ]);
});

test('names two controls on one pin, wires that touch and a stuck switch, and learns none of them', () => {
  const box = startBox();
  box.tap(pin(24), pin(17), pin(17));
  expect(box.fault()).toBe('That is GPIO17 (pin 11), which is already Up. Down needs its own wire.');
  box.set(pin(27), true);
  box.mash(pin(22));
  box.set(pin(27), false);
  expect(box.fault()).toMatch(/^Both GPIO27 \(pin 13\) and GPIO22 \(pin 15\) came on/);
  box.set(pin(5), true);
  box.wait(7200);
  box.set(pin(5), false);
  expect([box.asked(), box.fault()]).toEqual([
    'learn 1 down',
    expect.stringMatching(/^GPIO5 \(pin 29\) stays on/),
  ]);
  box.tap(pin(27));
  expect(Object.values(box.wizard.faults).filter(Boolean)).toEqual([]);
});

test('a dead wire is named, and the box is not saved until it is mended', () => {
  const box = startBox();
  box.tap(pin(24), pin(17), pin(27));
  box.waitFor('learn 1 right');
  box.tap(pin(23));
  box.obey();
  expect(box.obstacle()).toBe('Nothing came from Left. Check its wire and its ground.');
  box.tap(pin(24));
  expect([box.asked(), box.wizard.outcome]).toEqual(['learn 1 left', undefined]);
  box.tap(pin(22));
  box.obey();
  expect(box.obstacle()).toBe('');
});

test('pins that the config file sets are checked, not learned', () => {
  const box = startBox({ pins: [{ pin: 24, control: 'a', player: 1 }] });
  box.tap(pin(25));
  expect(box.fault()).toBe(
    'That is GPIO25 (pin 22), but the config file has A on GPIO24 (pin 18). Move the wire.',
  );
  box.tap(pin(24));
  expect(box.asked()).toBe('learn 1 up');
});

const anySignal = fc.oneof(
  fc.nat(8).map(pin),
  fc.constantFrom(...CONTROLS).map((control) => serial(control)),
  fc.nat(3).map((n) => padButton(1, n)),
  fc.constantFrom('AltLeft', 'KeyR').map(key),
);

test('whatever has been pressed, holding any one switch leaves, and so does walking away', () => {
  fc.assert(
    fc.property(fc.array(anySignal, { maxLength: 40, size: 'max' }), anySignal, (signals, held) => {
      const [holding, absent] = [startBox(), startBox()];
      for (const box of [holding, absent]) box.mash(...signals);
      holding.set(held, true);
      holding.wait(3000);
      holding.set(held, false);
      absent.wait(121_000);
      expect([holding.wizard.outcome, absent.wizard.outcome]).toEqual(['leave', 'leave']);
    }),
    { seed: 3, numRuns: 30 },
  );
});

test('whatever is pressed, only a playable, storable box is saved, with every control checked', () => {
  let saves = 0;
  fc.assert(
    fc.property(fc.array(anySignal, { maxLength: 30, size: 'max' }), (signals) => {
      const box = startBox();
      box.tap(...signals);
      box.obey();
      box.wait(500);
      box.send({ type: 'save' });
      if (box.wizard.outcome !== 'save') return;
      saves++;
      const { controls, pins = [] } = box.patch();
      expect(controls).toEqual(expect.arrayContaining(['up', 'down', 'left', 'right', 'a']));
      expect(new Set(pins.map(({ pin }) => pin)).size).toBe(pins.length);
      expect(box.wizard.passed).toEqual(
        expect.arrayContaining(
          box.wizard.learned.slice(1).map(({ player, control }) => `check ${player} ${control}`),
        ),
      );
    }),
    { seed: 3, numRuns: 60 },
  );
  expect(saves).toBeGreaterThan(10);
  expect(saves).toBeLessThan(60);
});
