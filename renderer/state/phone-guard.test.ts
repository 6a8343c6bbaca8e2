import { afterEach, expect, it, vi } from 'vitest';
import { requestSchema } from '../../electron/ipc/requests.ts';
import { createInput } from '../platform/input/input.ts';
import { guardRequests, guardScreens, isOpenToPhones } from './phone-guard.ts';
import { SETUP_SCREEN_NAMES } from './screens.ts';

const CLOSED = [
  'operator',
  'unlock',
  'eventsetup',
  'tournamentsetup',
  'tournament',
  'podium',
  'boxlanguage',
  'phonesetup',
  ...SETUP_SCREEN_NAMES,
];
afterEach(() => void vi.useRealTimers());

function open(press) {
  const page = { screen: 'menu' };
  const box = () => ({ controls: ['up', 'down', 'a', 'b'], tiltMenus: true });
  const input = createInput({
    box,
    commit: (change) => change(),
    isOpenToPhones: () => isOpenToPhones(page.screen),
  });
  input.phones.setRoute((seat) => seat);
  input.focus(() => ({ press, sign: press }));
  const hold = (control, pressed = true) => input.phones.act({ type: 'button', player: 1, control, pressed });
  return Object.assign(page, {
    input,
    hold,
    tap: (control) => [true, false].forEach((down) => hold(control, down)),
  });
}

it.each(CLOSED)('hears nothing of a phone on the %s screen', (screen) => {
  const heard = vi.fn();
  const page = open(heard);
  page.screen = screen;
  page.input.onActivity(heard);
  page.hold('a');
  page.input.phones.act({ type: 'tilt', player: 1, x: 1, y: 0 });
  page.input.phones.sign(1, 'ABC');
  expect(heard).not.toHaveBeenCalled();
  expect([page.input.inGame.held(1, 'a'), page.input.inGame.tilt(1).x]).toEqual([false, 0]);
});

it("never passes for the box's own controls", () => {
  const { input, hold, tap } = open(() => undefined);
  const heard = vi.fn();
  input.onAction(heard);
  hold('b');
  tap('a');
  input.phones.act({ type: 'tilt', player: 1, x: 0, y: 1 });
  expect([input.inGame.held(1, 'b'), input.inGame.tilt(1).y]).toEqual([true, 1]);
  expect([input.held(1, 'b'), input.tilt(1).y, input.tipped(1), heard.mock.calls]).toEqual([
    false,
    0,
    undefined,
    [],
  ]);
});

it("drops a press that was repeating or waiting when an operator's screen opened", async () => {
  vi.useFakeTimers();
  const press = vi.fn();
  const page = open(press);
  page.hold('down');
  page.input.waitFor(Promise.resolve());
  page.tap('a');
  page.screen = 'operator';
  await vi.advanceTimersByTimeAsync(2000);
  expect(press.mock.calls).toEqual([['down', 1]]);
});

it("lets a phone's press open no closed screen and ask only for what play needs, and the box's do both", () => {
  const types = requestSchema.options.map(({ shape }) => shape.type.value);
  const done = [];
  const page = open(() => {
    CLOSED.forEach(
      guardScreens(
        page.input.phones,
        (screen) => done.push(screen),
        () => undefined,
      ),
    );
    for (const type of types) guardRequests(page.input.phones, () => done.push(type))({ type });
  });
  page.tap('a');
  expect(done.splice(0).sort()).toEqual([
    'findResult',
    'loadGameStorage',
    'loadReplay',
    'matchResult',
    'podium',
    'progress',
    'score',
    'scorePage',
    'storeGameStorage',
    'storeReplay',
  ]);
  page.input.click('a');
  expect(done).toEqual([...CLOSED, ...types]);
});
