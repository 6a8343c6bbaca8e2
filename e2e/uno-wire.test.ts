// The firmware's end of the protocol: the shared examples, fuzzing, and the exchange with the real host code.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createRandom } from '../apps/kit/random.ts';
import { createOutputChannel } from '../electron/bridge/drivers/serial/outputs.ts';
import { BAUD_RATE, parseControllerLine } from '../firmware-protocol/codec.ts';
import { frame, unframe } from '../firmware-protocol/frame.ts';
import examples from '../firmware-protocol/wire-examples.json' with { type: 'json' };
import { isStartPicture } from './rigs/uno/pilot.ts';
import { createUno, greetedUno } from './rigs/uno/uno.ts';

const okFor = (body) => `OK ${frame(body).slice(-3, -1)}`;

describe('the wire examples', () => {
  test.each(examples.fromController.filter(({ uno }) => uno))('writes $line', ({ line, uno: cause }) => {
    const uno = greetedUno(cause.profile);
    uno.serial.lines.length = 0;
    if (cause.host) uno.serial.write(cause.host);
    if (cause.tap) uno.tap(cause.tap);
    if (cause.disc) uno.frame.insert(cause.disc);
    if (cause.milliG) uno.sensor.milliG = cause.milliG;
    for (const control of cause.hold ?? []) uno.set(control, true);
    uno.runUntil(() => uno.serial.lines.includes(line.trimEnd()));
    expect(uno.serial.lines).toContain(line.trimEnd());
  });

  test.each(examples.fromHost)('reads $line', ({ line, replies, lcd, leds }) => {
    const uno = greetedUno('board');
    expect(uno.tell(line)).toEqual(replies);
    if (lcd) expect(uno.lcd.text()).toEqual(lcd);
    if (leds) expect(uno.strip.discs()).toBe(leds);
  });

  test('frames lines as the host does', () => {
    const uno = greetedUno('pad');
    const isAnswered = ({ before, padTo = 0, after }) =>
      uno.tell(before + 'PING'.padEnd(padTo) + after).length > 0;
    expect(examples.framings.map(isAnswered)).toEqual(examples.framings.map(({ good }) => good));
  });

  test('runs within 2.5% of the baud rate, as close as 16 MHz comes', () => {
    expect(Math.abs(greetedUno('pad').serial.baudRate() / BAUD_RATE - 1)).toBeLessThan(0.025);
  });
});

describe('fuzzing the reader', () => {
  test('a modem probe, noise and an endless line are no host, and the next good line is read', () => {
    const uno = createUno('board');
    uno.run(100);
    uno.said();
    const [noise] = fc.sample(fc.uint8Array({ minLength: 8000, maxLength: 8000 }), { seed: 1, numRuns: 1 });
    for (const junk of ['AT\r', 'ATE0\r\n', '~\0x\xf0~', noise, `\n${'PING '.repeat(500)}\n`, 'AT+GCAP\r']) {
      expect(uno.tell(junk)).toEqual([]);
    }
    expect(isStartPicture(uno.lcd.picture())).toBe(true);
    expect(uno.tell('who\n')).toEqual(['HELLO 1 tiltbox-board', 'HAS text board drop']);
    expect(uno.serial.lostBytes()).toBe(0);
    expect(uno.frame.dropped).toEqual([]);
  });

  test('of 600 damaged lines it acknowledges exactly those that the grammar allows', () => {
    const GRAMMAR = /^(PING|TEXT( .*)?|BOARD [0-4]{42}|DROP [1-7]( 0*([1-9]\d?|1\d\d|2[0-4]\d|25[0-5]))?)$/i;
    const good = fc.oneof(
      fc.constantFrom(
        'PING',
        'ping',
        'DROP 7',
        'drop 1 255',
        'DROP 3 26',
        `BOARD ${'01234'.repeat(9).slice(3)}`,
      ),
      fc
        .string({ unit: fc.constantFrom(...'aW|| ~'), maxLength: 130, size: 'max' })
        .map((rows) => `TEXT ${rows}`),
    );
    const byte = fc.oneof(
      fc.constantFrom(...' \t*|05689aF'),
      fc.nat(255).map((code) => String.fromCharCode(code)),
    );
    const edit = fc.tuple(fc.nat(200), fc.nat(1), fc.oneof(byte, fc.constant('')));
    const damaged = fc
      .tuple(good, fc.boolean(), fc.array(edit, { maxLength: 2 }))
      .map(([body, summed, edits]) => {
        const letters = [...(summed ? frame(body).trimEnd() : body)];
        for (const [place, removed, added] of edits)
          letters.splice(place % (letters.length + 1), removed, added);
        return letters.join('').replace(/[\r\n]/g, '');
      });
    const uno = greetedUno('pad');
    let accepted = 0;
    for (const line of fc.sample(damaged, { seed: 2, numRuns: 600 })) {
      const { body = '' } = unframe(line);
      const isGood = GRAMMAR.test(body.trim().replace(/\s+/g, ' '));
      uno.serial.write(`${line}\n`);
      uno.runUntil(() => !uno.serial.isWriting());
      uno.run(6);
      expect(uno.said(), JSON.stringify(line)).toEqual(isGood ? [okFor(body)] : []);
      accepted += Number(isGood);
    }
    expect(accepted).toBeGreaterThan(150);
    expect(accepted).toBeLessThan(450);
    expect(uno.spareRamBytes(uno.firmware.staticRamBytes)).toBeGreaterThanOrEqual(300);
  });
});

describe("with the host's channel", () => {
  afterEach(() => void vi.useRealTimers());

  /** Both clocks advance together, over a cable that loses this share of lines each way. */
  function connect(loss) {
    vi.useFakeTimers();
    const random = createRandom(3);
    const uno = createUno('board');
    const channel = createOutputChannel((line) => random.next() < loss || uno.serial.write(line));
    uno.serial.onLine((line) => random.next() < loss || channel.receive(parseControllerLine(line)));
    channel.identify();
    function run(ms) {
      for (let ran = 0; ran < ms; ran += 5) {
        uno.run(5);
        vi.advanceTimersByTime(5);
      }
    }
    return { uno, channel, run };
  }

  test('it stays the controller while the host is idle, and is a handheld again after goodbye', () => {
    const { uno, channel, run } = connect(0);
    channel.show({ kind: 'text', lines: ['2048'] });
    run(6000);
    expect(uno.lcd.text()).toEqual(['2048']);
    expect(uno.said().filter((line) => line.startsWith('HAS')).length).toBeLessThanOrEqual(2);
    channel.close();
    run(50);
    expect(isStartPicture(uno.lcd.picture())).toBe(true);
  });

  test('with a third of all lines lost, each disc still falls once and the pictures arrive', () => {
    const { uno, channel, run } = connect(1 / 3);
    run(2500);
    channel.show({ kind: 'board', cells: '2'.repeat(42), winning: [] });
    for (const column of [2, 2, 6]) channel.show({ kind: 'drop', column });
    channel.show({ kind: 'text', lines: ['Your turn'] });
    run(16_000);
    expect(uno.frame.dropped).toEqual([2, 2, 6]);
    expect(uno.said().filter((line) => line.startsWith('COL'))).toEqual([]);
    expect([uno.lcd.text(), uno.strip.discs()]).toEqual([['Your turn'], '2'.repeat(42)]);
  });
});
