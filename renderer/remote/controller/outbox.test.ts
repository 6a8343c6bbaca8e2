import { expect, it } from 'vitest';
import { createOutbox } from './outbox.ts';

function joined() {
  const outbox = createOutbox();
  outbox.next(0, 100, true);
  outbox.answered();
  return outbox;
}

it.each([true, false])(
  'sends no tilt during a stall, and then only the newest (WebSocket: %s)',
  (keepsOrder) => {
    const outbox = joined();
    const sent = [];
    for (let frame = 1; frame <= 7; frame++) {
      outbox.tilt({ x: frame, y: 0 });
      if (frame === 7) outbox.answered();
      sent.push(outbox.next(16 * frame, 100, keepsOrder)?.degrees[0]);
    }
    expect(sent.filter(Boolean)).toEqual([1, 7]);
  },
);

it('keeps the taps of a stall in order, and lets them pass a tilt only on a WebSocket', () => {
  const outbox = joined();
  outbox.next(100, 100, false);
  [16, 0, 1].forEach(outbox.hold);
  expect(outbox.next(101, 100, false)).toBeUndefined();
  expect(outbox.next(101, 100, true)).toMatchObject({ count: 2, buttons: [16, 0, 1] });
});

it('repeats what is held as a heartbeat, and forgets old taps when the connection is lost', () => {
  const outbox = joined();
  expect(outbox.next(99, 100, true)).toBeUndefined();
  [16, 0, 1].forEach(outbox.hold);
  outbox.lost();
  expect(outbox.next(100, 100, true).buttons).toEqual([1]);
});
