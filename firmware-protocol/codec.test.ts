import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CONTROLS } from './action.ts';
import { formatHostLine, MAX_LINE_BYTES, parseControllerLine } from './codec.ts';
import { frame, unframe } from './frame.ts';
import examples from './wire-examples.json' with { type: 'json' };

const seeded = { seed: 1, numRuns: 1000 };

const player = fc.constantFrom(undefined, 1, 2, 3, 4);
const control = fc.constantFrom(...CONTROLS);
const axis = fc.integer({ min: -1000, max: 1000 });
const milliG = fc.integer({ min: -1_600_000, max: 1_600_000 }).map((hundredths) => hundredths / 100);
const column = fc.integer({ min: 1, max: 7 });

/** A message beside the words that say it. */
const said = fc
  .oneof(
    fc
      .record({ control, pressed: fc.boolean(), player })
      .map((m) => [{ type: 'button', ...m }, ['BTN', m.control, +m.pressed, m.player]]),
    fc
      .record({ x: axis, y: axis, player })
      .map((m) => [{ type: 'joystick', ...m }, ['JOY', m.x, m.y, m.player]]),
    fc
      .record({ x: milliG, y: milliG, z: milliG, player })
      .map((m) => [{ type: 'acceleration', ...m }, ['ACC', m.x, m.y, m.z, m.player]]),
    fc
      .record({ controls: fc.subarray([...CONTROLS]), player })
      .map((m) => [{ type: 'held', ...m }, ['HELD', ...m.controls, m.player]]),
    fc
      .record({ x: axis, y: axis, z: axis, player })
      .map((m) => [{ type: 'turnRate', ...m }, ['GYR', m.x, m.y, m.z, m.player]]),
    column.map((n) => [{ type: 'column', column: n }, ['COL', n]]),
    fc
      .record({ column, seen: fc.boolean() })
      .map((m) => [{ type: 'done', ...m }, ['DONE', m.column, +m.seen]]),
  )
  .map(([message, words]) => ({ message, body: words.filter((word) => word !== undefined).join(' ') }));

describe('the wire examples', () => {
  test.each(examples.fromController)('reads $line', ({ line, message }) => {
    expect(parseControllerLine(line)).toEqual(message);
  });

  test.each(examples.fromHost)('writes $line', ({ line, message }) => {
    expect(formatHostLine(message)).toBe(line);
  });

  test.each(examples.framings)('framing %j', ({ before, padTo = 0, after, good }) => {
    expect(parseControllerLine(before + 'COL 4'.padEnd(padTo) + after).type).toBe(
      good ? 'column' : 'dropped',
    );
  });
});

describe('reading a controller', () => {
  test('letter case, blanks, line ending and a checksum make no difference', () => {
    const blank = fc.constantFrom(' ', '\t', '  ', ' \t');
    const typed = said.chain(({ message, body }) =>
      fc.tuple(fc.constant(message), fc.mixedCase(fc.constant(body)), blank, fc.boolean(), fc.boolean()),
    );
    fc.assert(
      fc.property(
        typed,
        fc.constantFrom('', '\r', '\n', '\r\n'),
        ([message, body, gap, padded, summed], end) => {
          const spaced = (padded ? ` ${body} ` : body).replaceAll(' ', gap);
          const line = summed
            ? frame(spaced)
                .trimEnd()
                .replace(/..$/, (sum) => sum.toLowerCase())
            : spaced;
          expect(parseControllerLine(line + end)).toEqual(message);
        },
      ),
      seeded,
    );
  });

  test.each([
    ['\x1b]0;\xf0\x9f\x90\x8dcode.py | 9.2.1\x1b\\BTN a 1', 'BTN a 1'],
    [`${'\x1b]0;Wi-Fi: off | code.py | 9.2.1\x07'.repeat(6)}\x1b[2K\x1b[0GBTN a 0\x1b[0m`, 'BTN a 0'],
    ['BTN a True', 'BTN a 1'],
    ['btn,b,FALSE,2', 'BTN b 0 2'],
    ['BTN a 1.0', 'BTN a 1'],
    ['BTN a 1*8', 'BTN a 1'],
    ['JOY 1022 -4095.5', 'JOY 1000 -1000'],
    ['ACC (-12, 40, 1024)', 'ACC -12 40 1024'],
    ['ACC: [1e-05,+0.5,1.] 2', 'ACC 0.00001 0.5 1 2'],
    ['OK 8', 'OK 08'],
  ])('%j reads as %j', (printed, clean) => {
    expect(parseControllerLine(clean).type).not.toBe('dropped');
    expect(parseControllerLine(printed)).toEqual(parseControllerLine(clean));
  });

  test('commas, brackets and escapes between the words make no difference', () => {
    const gap = fc.constantFrom(',', ', ', ' (', '[', ') ', ' \x1b[1;32m', '\x1b]0;a b\x1b\\ ');
    fc.assert(
      fc.property(said, fc.infiniteStream(gap), ({ message, body }, gaps) => {
        expect(parseControllerLine(body.replaceAll(' ', () => gaps.next().value))).toEqual(message);
      }),
      { ...seeded, numRuns: 300 },
    );
  });

  test('junk with escapes, brackets and booleans in it presses nothing, short of saying BTN or HELD', () => {
    const piece = fc.constantFrom(
      ...'BT N HE LD a up 1 True , ( ) [ \x1b[ \x1b] 0m \x07 \xff \0 * 8'.split(' '),
      ' ',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        const line = pieces.join('');
        fc.pre(!/BTN|HELD/.test(line));
        expect(['dropped', 'blank']).toContain(parseControllerLine(line).type);
      }),
      { ...seeded, numRuns: 3000 },
    );
  });

  test('any one wrong byte in a line with a checksum drops it', () => {
    fc.assert(
      fc.property(said, fc.nat(), fc.integer({ min: 1, max: 255 }), ({ body }, place, flip) => {
        const bytes = Buffer.from(frame(body));
        bytes[place % body.length] ^= flip;
        expect(parseControllerLine(bytes.toString('latin1')).type).toBe('dropped');
      }),
      seeded,
    );
  });

  test('the tail of a line is never a message', () => {
    fc.assert(
      fc.property(said, fc.nat(), ({ body }, cut) => {
        expect(['dropped', 'blank']).toContain(
          parseControllerLine(frame(body).slice(1 + (cut % body.length))).type,
        );
      }),
      seeded,
    );
  });

  test('random bytes are dropped or blank', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), (bytes) => {
        expect(['dropped', 'blank']).toContain(
          parseControllerLine(Buffer.from(bytes).toString('latin1')).type,
        );
      }),
      seeded,
    );
  });

  test('whatever a jumble of words is read as is in range', () => {
    const keyword = fc.constantFrom('BTN', 'JOY', 'ACC', 'COL', 'HELD', 'DONE');
    const word = fc.oneof(
      fc.constantFrom(
        'a',
        'up',
        '0',
        '1',
        '2',
        '3',
        '7',
        '8',
        '-0',
        '1001',
        '99999',
        '1e3',
        '0x1',
        'NaN',
        '.',
        '-',
      ),
      fc.constantFrom('0', '1', '2'),
    );
    const typesSeen = new Set();
    fc.assert(
      fc.property(keyword, fc.array(word, { maxLength: 4 }), (first, rest) => {
        const message = parseControllerLine([first, ...rest].join(' '));
        const limit = message.type === 'joystick' ? 1000 : 32_768;
        typesSeen.add(message.type);
        expect([undefined, 1, 2, 3, 4]).toContain(message.player);
        for (const value of [message.x, message.y, message.z])
          expect(Math.abs(value ?? 0)).toBeLessThanOrEqual(limit);
        if ('column' in message) expect([1, 2, 3, 4, 5, 6, 7]).toContain(message.column);
      }),
      { ...seeded, numRuns: 5000 },
    );
    expect(typesSeen.size).toBe(7);
  });

  test.each([
    ['AT', 'unknown'],
    ['constructor', 'unknown'],
    ['HELLO 2 future', 'malformed'],
    ['BTN a', 'malformed'],
    ['BTN fire 1', 'malformed'],
    ['BTN a 1 5', 'malformed'],
    ['BTN a 1BTN a 0', 'malformed'],
    ['BTN a 0.5', 'malformed'],
    ['BTN a yes', 'malformed'],
    ['(BTN a 1)', 'unknown'],
    ['JOY 1 left', 'malformed'],
    ['HELD 2 a', 'malformed'],
    ['\x1b]0;title BTN a 1', 'not-ascii'],
    ['ACC nan nan nan', 'malformed'],
    ['ACC 1e9 0 0', 'malformed'],
    ['COL 0', 'malformed'],
    ['HELD a fire', 'malformed'],
    ['BTN a 1*00', 'checksum'],
    ['BTN\u00a0a 1', 'not-ascii'],
  ])('drops %j as %s', (line, reason) => {
    expect(parseControllerLine(line)).toEqual({ type: 'dropped', reason });
  });

  test('an endless line is refused', () => {
    expect(parseControllerLine('COL 4'.padEnd(8 << 20))).toEqual({ type: 'dropped', reason: 'too-long' });
  });

  test('an empty line is not a fault', () => {
    expect(parseControllerLine(' \r\n')).toEqual({ type: 'blank' });
  });
});

test('any text becomes one good line of at most six rows of 14', () => {
  const text = fc.oneof(fc.string({ unit: 'binary', size: 'medium' }), fc.string({ size: 'medium' }));
  fc.assert(
    fc.property(fc.array(text), (lines) => {
      const line = formatHostLine({ kind: 'text', lines });
      expect(line.length).toBeLessThanOrEqual(MAX_LINE_BYTES);
      expect(unframe(line).body).toMatch(/^TEXT( [^|]{0,14}(\|[^|]{0,14}){0,5})?$/);
    }),
    seeded,
  );
});
