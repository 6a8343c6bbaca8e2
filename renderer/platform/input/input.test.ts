import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createInput } from './input.ts';
import { buttonFor } from './button-fallbacks.ts';

const STICK = ['up', 'down', 'left', 'right'];
const FULL = [...STICK, 'a', 'b', 'start'];
const RESET_AND_AI = [...STICK, 'reset', 'ai'];
const ONE_BUTTON = ['a'];

function boxWith(controls, focus = {}) {
  const input = createInput({
    box: () => ({ controls, tiltMenus: !controls.includes('up') }),
    commit: (change) => change(),
  });
  const presses = [];
  const screen = { press: (control) => presses.push(control), ...focus };
  const leave = input.focus(() => screen);
  const set = (control, pressed, source = 'host') =>
    input.act({ type: 'button', player: 1, control, pressed }, source);
  return {
    input,
    presses,
    screen,
    leave,
    set,
    tilt: (x, y = 0) => input.act({ type: 'tilt', player: 1, x, y }, 'host'),
    holdFor(control, ms, source) {
      set(control, true, source);
      vi.advanceTimersByTime(ms);
      set(control, false, source);
    },
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('button fallbacks', () => {
  it.each([
    [FULL, 'menu', 'b', 2000, ['b']],
    [FULL, 'board', 'b', 2000, ['b']],
    [FULL, 'board', 'reset', 0, ['reset']],
    [[...STICK, 'a', 'b'], 'board', 'b', 0, ['start']],
    [RESET_AND_AI, 'menu', 'ai', 0, ['a']],
    [RESET_AND_AI, 'menu', 'reset', 0, ['b']],
    [RESET_AND_AI, 'realtime', 'ai', 0, ['a']],
    [RESET_AND_AI, 'board', 'reset', 0, ['start']],
    [RESET_AND_AI, 'autoplay', 'ai', 0, ['ai']],
    [RESET_AND_AI, 'autoplay', 'reset', 200, ['reset']],
    [RESET_AND_AI, 'autoplay', 'reset', 1500, ['start']],
    [ONE_BUTTON, 'menu', 'a', 1499, ['a']],
    [ONE_BUTTON, 'menu', 'a', 1500, ['b']],
    [ONE_BUTTON, 'board', 'a', 1500, ['start']],
    [ONE_BUTTON, 'realtime', 'a', 1500, ['a', 'start']],
    [['start'], 'board', 'start', 1500, ['start']],
    [['start'], 'menu', 'start', 0, ['a']],
  ])('with %j in a %s, %s held %i ms is %j', (controls, mode, button, ms, meant) => {
    const box = boxWith(controls, { mode });
    box.holdFor(button, ms);
    expect(box.presses).toEqual(meant);
  });

  it('leave the keyboard alone', () => {
    const box = boxWith(RESET_AND_AI, { mode: 'board' });
    box.holdFor('ai', 0, 'keyboard');
    expect(box.presses).toEqual(['ai']);
  });

  it('are what the hints name', () => {
    expect(buttonFor('a', RESET_AND_AI, 'menu')).toEqual({ button: 'ai', held: false });
    expect(buttonFor('start', RESET_AND_AI, 'autoplay')).toEqual({ button: 'reset', held: true });
    expect(buttonFor('b', ONE_BUTTON, 'menu')).toEqual({ button: 'a', held: true });
    expect(buttonFor('ai', FULL, 'autoplay')).toBeUndefined();
  });
});

describe('a held direction', () => {
  it.each([
    ['menu', 3],
    ['board', 1],
  ])('in a %s presses %i times in 600 ms', (mode, count) => {
    const box = boxWith(FULL, { mode });
    box.holdFor('down', 600);
    vi.advanceTimersByTime(5000);
    expect(box.presses).toHaveLength(count);
  });

  it('is let go when its source goes away, but not while another source holds it', () => {
    const box = boxWith(FULL);
    box.set('left', true);
    box.set('left', true, 'keyboard');
    box.tilt(1);
    box.input.releaseAll('host');
    expect([box.input.held(1, 'left'), box.input.tilt(1).x]).toEqual([true, 0]);
    box.input.releaseAll('keyboard');
    expect(box.input.held(1, 'left')).toBe(false);
  });
});

it('does not finish on one screen a tap begun on another', () => {
  const box = boxWith(ONE_BUTTON);
  box.set('a', true);
  box.leave();
  box.input.focus(() => box.screen);
  box.set('a', false);
  expect(box.presses).toEqual([]);
});

it('keeps presses in order while a game loads', async () => {
  const box = boxWith(FULL);
  box.input.waitFor(Promise.resolve());
  for (const control of ['a', 'left', 'b']) box.holdFor(control, 0);
  expect(box.presses).toEqual([]);
  await vi.runAllTimersAsync();
  expect(box.presses).toEqual(['a', 'left', 'b']);
});

describe('tipping', () => {
  it('presses once for a shaky tip, and again after coming back', () => {
    const box = boxWith(ONE_BUTTON, { mode: 'board' });
    for (const x of [0.3, 0.55, 0.45, 0.6, 0.3, 0.7, 0.1, 0.6]) box.tilt(x);
    box.tilt(0, -0.8);
    expect(box.presses).toEqual(['right', 'right', 'down']);
  });

  it.each([
    [FULL, {}, []],
    [FULL, { mode: 'autoplay', wantsTipping: () => true }, ['left']],
    [ONE_BUTTON, { mode: 'realtime' }, []],
  ])('with %j and %o gives %j', (controls, focus, meant) => {
    const box = boxWith(controls, focus);
    box.tilt(-1);
    expect(box.presses).toEqual(meant);
  });
});

describe('waking', () => {
  function asleep(box) {
    box.screen.wake = () => delete box.screen.wake;
    box.presses.length = 0;
    return box;
  }

  it('uses up the press, however long it is held', () => {
    const box = asleep(boxWith(ONE_BUTTON));
    box.holdFor('a', 100);
    expect([box.screen.wake, box.presses]).toEqual([undefined, []]);
  });

  it('uses up the tip', () => {
    const box = asleep(boxWith(ONE_BUTTON));
    for (const x of [0.2, 0.4, 0.6, 0.9]) box.tilt(x);
    expect([box.screen.wake, box.presses]).toEqual([undefined, []]);
    for (const x of [0, 0.9]) box.tilt(x);
    expect(box.presses).toEqual(['right']);
  });

  it('by a nudge does not use up a later tip', () => {
    const box = asleep(boxWith(ONE_BUTTON));
    box.tilt(0.4);
    vi.advanceTimersByTime(2000);
    box.tilt(0.9);
    expect(box.presses).toEqual(['right']);
  });

  it('is not done by a box that lies tilted', () => {
    const box = boxWith(FULL);
    box.tilt(0.7);
    asleep(box);
    for (const x of [0.72, 0.65, 0.75]) box.tilt(x);
    expect(box.screen.wake).toBeDefined();
  });
});

it('moves a menu once for a push of an analogue stick, also where tipping moves menus', () => {
  const box = boxWith(ONE_BUTTON);
  box.input.act({ type: 'tilt', player: 1, x: 0.9, y: 0, fromStick: true }, 'gamepad');
  box.holdFor('right', 100, 'gamepad');
  expect([box.presses, box.input.tilt(1)]).toEqual([['right'], { x: 0.9, y: 0, fromStick: true }]);
});

it("gives an encoder's buttons the fallbacks of any box", () => {
  const box = boxWith(ONE_BUTTON);
  box.holdFor('a', 1500, 'encoder');
  expect(box.presses).toEqual(['b']);
});
