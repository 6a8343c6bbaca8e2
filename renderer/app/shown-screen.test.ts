import { expect, test, vi } from 'vitest';
import { createInput } from '../platform/input/input.ts';
import { createKioskStore } from '../state/store.ts';
import { followScreen } from './shown-screen.ts';

const [Menu, Operator] = [() => null, () => null];

function setUp(screen = 'menu') {
  const store = createKioskStore();
  store.setState({ screen, settings: {} });
  const input = createInput({ box: () => ({ controls: ['a', 'b'] }), commit: (change) => change() });
  const code = {};
  const loadAll = vi.fn(() => new Promise((resolve, reject) => Object.assign(code, { resolve, reject })));
  const onFailure = vi.fn();
  const follower = followScreen({ store, input }, { first: { menu: Menu }, loadAll, onFailure });
  const presses = [];
  input.focus(() => ({ press: (control) => presses.push(`${follower.shown.getState().name} ${control}`) }));
  const arrive = () => code.resolve({ menu: Menu, operator: Operator });
  return { store, input, code, arrive, loadAll, onFailure, presses, ...follower };
}

test('the last screen stays up while the next one loads, and presses wait for it in order', async () => {
  const { store, input, arrive, shown, presses, loadAll } = setUp();
  expect(loadAll).not.toHaveBeenCalled();
  store.setState({ screen: 'operator' });
  input.click('b');
  input.click('a');
  expect(shown.getState().Screen).toBe(Menu);
  expect(presses).toEqual([]);
  arrive();
  await vi.waitFor(() => expect(presses).toEqual(['operator b', 'operator a']));
});

test('a screen that was fetched ahead is shown at once', async () => {
  const { store, arrive, shown, loadAhead } = setUp();
  loadAhead();
  arrive();
  await Promise.resolve();
  store.setState({ screen: 'operator' });
  expect(shown.getState().Screen).toBe(Operator);
});

test('a page that opens on such a screen shows no other first', async () => {
  const { arrive, shown } = setUp('operator');
  expect(shown.getState()).toBeUndefined();
  arrive();
  await vi.waitFor(() => expect(shown.getState().name).toBe('operator'));
});

test('code that does not come is reported only once it is wanted', async () => {
  const { store, code, loadAhead, onFailure } = setUp();
  loadAhead();
  code.reject(new Error('gone'));
  await new Promise(setImmediate);
  expect(onFailure).not.toHaveBeenCalled();
  store.setState({ screen: 'operator' });
  await vi.waitFor(() => expect(onFailure).toHaveBeenCalledOnce());
});
