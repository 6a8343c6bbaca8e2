import { expect, test } from 'vitest';
import { createCanceller, isCancelled } from './cancel.ts';

test("a worker's copy of a token sees the search cancelled, with no message", () => {
  const canceller = createCanceller();
  const first = structuredClone(canceller.next());
  expect([isCancelled(first), canceller.isCurrent(first.id)]).toEqual([false, true]);
  const second = structuredClone(canceller.next());
  expect([isCancelled(first), canceller.isCurrent(first.id), isCancelled(second)]).toEqual([
    true,
    false,
    false,
  ]);
  canceller.cancel();
  expect(isCancelled(second)).toBe(true);
});
