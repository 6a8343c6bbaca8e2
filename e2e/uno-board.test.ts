import { describe, expect, test } from 'vitest';
import { formatHostLine } from '../firmware-protocol/codec.ts';
import { EMPTY_BOARD } from '../firmware-protocol/output.ts';
import { SENSOR_PINS } from './rigs/uno/frame.ts';
import { compileConfigured, createUno, greetedUno } from './rigs/uno/uno.ts';

const board = (cells, winning = []) => formatHostLine({ kind: 'board', cells, winning });
const QUIT = formatHostLine(EMPTY_BOARD);
const CORNERS = ['2000001', '0000000', '0000000', '0000000', '0100000', '1200000'].join('');

/** Runs on, keeping the host's presence alive, and gives what was said of discs. */
function discNews(uno, ms) {
  uno.serial.write('PING\n');
  uno.run(ms);
  return uno.said().filter((line) => /^(COL|DONE)/.test(line));
}

function playerDrops(uno, column) {
  uno.frame.insert(column);
  return discNews(uno, 200);
}

describe('the strip', () => {
  test('runs in rows from the bottom left, turning at each end, under its brightness cap', () => {
    const uno = greetedUno('board');
    uno.tell(board(CORNERS));
    expect(uno.strip.discs().match(/.{7}/g).join(' ')).toBe(
      '1200000 0000010 0000000 0000000 0000000 1000002',
    );
    expect(uno.strip.colours().slice(0, 3)).toEqual(['301e00', '300000', '000000']);
    expect(uno.strip.faults).toEqual([]);
  });

  test('or in straight columns from the top right, on another setting of config.h', () => {
    const firmware = compileConfigured('board', {
      STRIP_RUNS_IN_COLUMNS: true,
      STRIP_SERPENTINE: false,
      STRIP_STARTS_AT_TOP: true,
      STRIP_STARTS_AT_RIGHT: true,
      STRIP_BRIGHTNESS: 255,
    });
    const uno = greetedUno('board', { firmware });
    uno.tell(board(CORNERS));
    expect(uno.strip.discs().match(/.{6}/g).join(' ')).toBe(
      '100000 000000 000000 000000 000000 000012 200001',
    );
    expect(uno.strip.colours()[0]).toBe('ffa000');
  });

  test('flashes the winning line and nothing else', () => {
    const uno = greetedUno('board');
    uno.tell(board('1111222'.padStart(42, '0'), [35, 36, 37, 38]));
    const bottomRows = [0, 1, 2].map(() => {
      const row = uno.strip.discs().slice(0, 7);
      uno.run(305);
      return row;
    });
    expect(bottomRows).toEqual(['1111222', '0000222', '1111222']);
  });

  test('loses no byte of a stream that never pauses, though it blocks interrupts again and again', () => {
    const uno = greetedUno('board');
    const lines = Array.from({ length: 200 }, (_, n) =>
      board((n * 2654435761).toString(3).padStart(42, '1')),
    );
    const framesBefore = uno.strip.frames();
    expect(uno.tell(lines.join(''))).toEqual(lines.map((line) => `OK ${line.slice(-3, -1)}`));
    expect(uno.strip.frames() - framesBefore).toBeGreaterThan(50);
    expect([uno.serial.lostBytes(), uno.strip.faults]).toEqual([0, []]);
    // Nor does that disturb the servos.
    const { pulses } = uno.frame.aim;
    for (const [index, pulse] of [...pulses.entries()].slice(-30)) {
      expect(Math.abs(pulse.lengthUs - 1500)).toBeLessThanOrEqual(8);
      expect(pulse.startMs - pulses[index - 1].startMs).toBeCloseTo(20, 1);
    }
  });
});

describe('the column sensors', () => {
  test('each reports its column once a disc', () => {
    const uno = greetedUno('board');
    const columns = [1, 2, 3, 4, 5, 6, 7, 7];
    expect(columns.flatMap((column) => playerDrops(uno, column))).toEqual(columns.map((n) => `COL ${n}`));
  });

  test('a disc that rattles is one disc, and a spike is none', () => {
    const uno = greetedUno('board');
    for (const atMs of [1, 50, 110]) uno.after(atMs, () => uno.frame.insert(3));
    uno.hold(SENSOR_PINS[0], false);
    uno.after(0.5, () => uno.hold(SENSOR_PINS[0], null));
    expect(discNews(uno, 400)).toEqual(['COL 3']);
  });

  test('one that is blocked from the start says nothing, and the rest work', () => {
    const uno = createUno('board');
    uno.hold(SENSOR_PINS[4], false);
    uno.run(300);
    expect(playerDrops(uno, 2)).toEqual(['COL 2']);
  });
});

describe('the dropper', () => {
  function dropping(line) {
    const uno = greetedUno('board');
    uno.tell(line);
    return uno;
  }

  test("hits every column from across the board, and its disc is not taken for the player's", () => {
    const uno = greetedUno('board');
    const columns = [1, 7, 2, 6, 3, 5, 4];
    for (const column of columns) {
      uno.tell(`DROP ${column}\n`);
      expect(discNews(uno, 1400)).toEqual([`DONE ${column} 1`]);
    }
    expect(uno.frame.dropped).toEqual(columns);
    expect(playerDrops(uno, 4)).toEqual(['COL 4']);
  });

  test('the same line again, during or after the drop, is acknowledged and drops nothing more', () => {
    const uno = dropping('DROP 2 9\n');
    for (let repeat = 0; repeat < 2; repeat++) {
      expect(uno.tell('DROP 2 9\n')).toEqual([expect.stringMatching(/^OK/)]);
      discNews(uno, 1400);
    }
    expect(uno.frame.dropped).toEqual([2]);
  });

  test("a second disc is refused while it is busy; a new host's first disc is no repeat", () => {
    const uno = dropping('DROP 2 1\n');
    expect(uno.tell('DROP 3 2\n')).toEqual([]);
    expect(discNews(uno, 1400)).toEqual(['DONE 2 1']);
    uno.tell('WHO\nDROP 5 1\n');
    expect(discNews(uno, 1400)).toEqual(['DONE 5 1']);
  });

  test('a player who does not wait is still heard, once', () => {
    const uno = dropping('DROP 2\n');
    expect(playerDrops(uno, 6)).toEqual(['COL 6']);
    expect([...playerDrops(uno, 2), ...discNews(uno, 1200)].sort()).toEqual(['COL 2', 'DONE 2 1']);
  });

  test("a jam is reported, and the disc is the computer's when it does fall", () => {
    const uno = dropping('DROP 2\n');
    uno.frame.jammed = true;
    expect(discNews(uno, 3000)).toEqual(['DONE 2 0']);
    expect([playerDrops(uno, 2), playerDrops(uno, 2)]).toEqual([['DONE 2 1'], ['COL 2']]);
  });

  test.each([
    ['the player moves elsewhere', (uno) => playerDrops(uno, 5)],
    ['the game is quit', (uno) => uno.tell(QUIT)],
  ])('an unseen disc is no longer expected once %s', (_, moveOn) => {
    const uno = dropping('DROP 2\n');
    uno.frame.jammed = true;
    discNews(uno, 3000);
    moveOn(uno);
    expect(playerDrops(uno, 2)).toEqual(['COL 2']);
  });

  test.each([QUIT, 'BYE\n'])('after %j while it aims, the disc stays in', (line) => {
    const uno = dropping('DROP 2\n');
    expect(uno.tell(line)).toContain('DONE 2 0');
    expect([discNews(uno, 1400), uno.frame.dropped, playerDrops(uno, 2)]).toEqual([[], [], ['COL 2']]);
  });

  test("quit while the disc falls, it is not the next game's first move", () => {
    const uno = dropping('DROP 2\n');
    uno.runUntil(() => uno.frame.dropped.length > 0);
    uno.tell(QUIT);
    expect([discNews(uno, 600), playerDrops(uno, 2)]).toEqual([['DONE 2 1'], ['COL 2']]);
  });
});

describe('config.h', () => {
  test("with no LCD, strip or dropper, and as player 2, it expects the computer's disc from a hand", () => {
    const values = { PIN_LCD_DIN: 'NO_PIN', PIN_STRIP: 'NO_PIN', HAS_DROPPER: false, PLAYER: 2 };
    const uno = greetedUno('board', { firmware: compileConfigured('board', values) });
    uno.tap('a');
    expect(uno.tell('WHO\n')).toEqual(expect.arrayContaining(['BTN a 1 2', 'HAS board drop']));
    uno.tell('DROP 3\n');
    expect([playerDrops(uno, 3), playerDrops(uno, 3)]).toEqual([['DONE 3 1'], ['COL 3']]);
    expect([uno.lcd.frames(), uno.strip.frames(), uno.frame.gate.pulses]).toEqual([0, 0, []]);
  });

  test('a pin used twice does not compile', () => {
    expect(() => compileConfigured('pad', { HAS_DROPPER: true })).toThrow('config.h uses a pin twice');
  });
});
