import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PHONE_CONTROLS } from '../../../ipc/phone-wire.ts';
import { LIMITS } from './limits.ts';
import { parseReport } from './report.ts';

const RUNS = { seed: 16, numRuns: 2000 };
const id = fc.nat().map((number) => number.toString(16).padStart(8, '0').repeat(4));
const angle = fc.integer({ min: -1800, max: 1800 }).map((tenths) => tenths / 10);
const report = fc.record(
  {
    id,
    formerId: id,
    count: fc.maxSafeNat(),
    degrees: fc.tuple(angle, angle),
    buttons: fc.array(fc.nat(127), { minLength: 1, maxLength: 8 }),
    initials: fc.nat(36 ** 3 - 1).map((number) => number.toString(36).padStart(3, '0').toUpperCase()),
    leaving: fc.constantFrom('away', 'gone'),
  },
  { requiredKeys: ['id', 'count', 'degrees', 'buttons'], noNullPrototype: true },
);
const KEYS = ['id', 'formerId', 'count', 'degrees', 'buttons', 'initials', 'leaving'];
const GOOD = { id: 'a'.repeat(32), count: 1, degrees: [0, 0], buttons: [0] };
const parse = (value) => parseReport(Buffer.from(JSON.stringify(value)));

/** States what the rest of the host relies on, without the parser's schema. */
function expectHarmless(parsed) {
  if (parsed === undefined) return;
  const { id, count, degrees, buttons, initials = 'AAA', leaving = 'away' } = parsed;
  expect(KEYS).toEqual(expect.arrayContaining(Object.keys(parsed)));
  expect(`${id} ${initials} ${leaving}`).toMatch(/^[0-9a-f]{32} [A-Z0-9]{3} (away|gone)$/);
  expect(Number.isSafeInteger(count) && count >= 0).toBe(true);
  expect(degrees.map((each) => typeof each === 'number' && Math.abs(each) <= 180)).toEqual([true, true]);
  expect(buttons.length >= 1 && buttons.length <= 8).toBe(true);
  expect(buttons.every((bits) => bits === (bits & (2 ** PHONE_CONTROLS.length - 1)))).toBe(true);
}

it('reads back every report that a phone can make', () => {
  fc.assert(
    fc.property(report, (sent) => void expect(parse(sent)).toEqual(sent)),
    RUNS,
  );
});

it('refuses random bytes and random JSON', () => {
  const junk = fc.oneof(fc.uint8Array({ maxLength: 600 }), fc.json());
  fc.assert(
    fc.property(junk, (bytes) => parseReport(Buffer.from(bytes)) === undefined),
    RUNS,
  );
});

it('lets nothing harmful through when bytes of a good report are changed', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('0189-.e"[],:{}\\')));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(byte, { maxLength: 3 })), {
    minLength: 1,
    maxLength: 3,
  });
  let accepted = 0;
  const property = fc.property(report, edits, (sent, changes) => {
    const bytes = [...Buffer.from(JSON.stringify(sent))];
    for (const [at, cut, added] of changes) bytes.splice(at % bytes.length, cut, ...added);
    const parsed = parseReport(Buffer.from(bytes));
    accepted += Number(parsed !== undefined);
    expectHarmless(parsed);
  });
  fc.assert(property, { ...RUNS, numRuns: 10_000 });
  expect(accepted).toBeGreaterThan(100);
});

it('lets nothing harmful through when a field holds any other value', () => {
  const key = fc.constantFrom(...KEYS, 'type', 'player', 'constructor');
  fc.assert(
    fc.property(report, key, fc.jsonValue(), (sent, name, value) =>
      expectHarmless(parse({ ...sent, [name]: value })),
    ),
    RUNS,
  );
});

it.each([
  ['a button that a phone does not have', { buttons: [128] }],
  ['markup for initials', { initials: '<b>' }],
  ['a choice of player', { player: 2 }],
  ["one of the kiosk's requests", { type: 'shutdown' }],
])('refuses %s', (_what, change) => {
  expect(parse(GOOD)).toEqual(GOOD);
  expect(parse({ ...GOOD, ...change })).toBeUndefined();
});

it('refuses a report that is padded past the limit', () => {
  const padded = (length) => parseReport(Buffer.from(JSON.stringify(GOOD).padEnd(length)));
  expect([padded(LIMITS.reportBytes), padded(LIMITS.reportBytes + 1)]).toEqual([GOOD, undefined]);
});
