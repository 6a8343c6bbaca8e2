import { describe, expect, test } from 'vitest';
import { HEARTBEAT_PERIOD_MS, parseControllerLine } from '../firmware-protocol/codec.ts';
import { PROFILES } from '../scripts/firmware/compile.ts';
import { measureInFlight, measureUnderLoad } from './rigs/uno/limits.ts';
import { BUTTON_PINS, createUno, greetedUno } from './rigs/uno/uno.ts';

/** The messages of one type that come in the next while. */
function during(uno, ms, type) {
  const first = uno.serial.lines.length;
  uno.run(ms);
  return uno.serial.lines
    .slice(first)
    .map(parseControllerLine)
    .filter((message) => message.type === type);
}

describe('buttons', () => {
  test.each(PROFILES)('the %s greets at boot, and each pin is its control', (profile) => {
    const uno = createUno(profile);
    uno.run(50);
    expect(uno.said()).toEqual([`HELLO 1 tiltbox-${profile}`, expect.stringMatching(/^HAS /)]);
    for (const control of Object.keys(BUTTON_PINS[profile])) {
      uno.tap(control);
      uno.run(50);
      expect(uno.said()).toEqual([`BTN ${control} 1`, `BTN ${control} 0`]);
    }
  });

  test.each(['a', 'left'])('five edges in 4 ms on %s are one press, and as many one release', (control) => {
    const uno = greetedUno('pad');
    for (const pressed of [true, false]) {
      for (let edge = 0; edge < 5; edge++) {
        uno.set(control, pressed === (edge % 2 === 0));
        uno.run(1);
      }
      uno.run(50);
      expect(uno.said()).toEqual([`BTN ${control} ${+pressed}`]);
    }
  });

  test('a release inside the bounce time is not lost', () => {
    const uno = greetedUno('pad');
    uno.set('b', true);
    uno.run(3);
    uno.set('b', false);
    uno.run(20);
    expect(uno.said()).toEqual(['BTN b 1', 'BTN b 0']);
  });

  test("a's interrupt catches a tap that begins and ends while the strip is being sent", () => {
    const uno = greetedUno('pad');
    uno.runUntil(uno.strip.isReceiving, 1000, 0.05);
    uno.set('a', true);
    uno.run(0.2);
    uno.set('a', false);
    uno.run(20);
    expect(uno.said()).toEqual(['BTN a 1', 'BTN a 0']);
  });

  test('all ten at once overflow nothing', () => {
    const uno = greetedUno('pad');
    const controls = Object.keys(BUTTON_PINS.pad);
    for (const control of controls) uno.tap(control);
    uno.run(80);
    expect(uno.said().sort()).toEqual(controls.flatMap((name) => [`BTN ${name} 0`, `BTN ${name} 1`]).sort());
  });

  test('held past the wrap of its 65-second clock, the heartbeat keeps time and the release comes', () => {
    const uno = greetedUno('pad');
    uno.sensor.address = null;
    uno.set('left', true);
    uno.run(HEARTBEAT_PERIOD_MS);
    const beats = during(uno, 66_000, 'held');
    expect(Math.abs(beats.length - 66_000 / HEARTBEAT_PERIOD_MS)).toBeLessThanOrEqual(2);
    expect(new Set(beats.map(({ controls }) => controls.join()))).toEqual(new Set(['left']));
    uno.set('left', false);
    uno.run(5);
    expect(uno.said()).toEqual(['BTN left 1', 'BTN left 0']);
  });
});

describe('the accelerometer', () => {
  const lastSample = (uno, ms) => Object.values(during(uno, ms, 'acceleration').at(-1) ?? {}).slice(-3);

  test.each([0x18, 0x19])('at address %i it gives 100 samples a second, in milli-g', (address) => {
    const uno = createUno('pad');
    Object.assign(uno.sensor, { address, milliG: [1000, -1000, -3] });
    expect(lastSample(uno, 400)).toEqual([1000, -1000, -3]);
    expect(uno.sensor.registers[0x20]).toBe(0x57);
    expect(Math.abs(during(uno, 1000, 'acceleration').length - 100)).toBeLessThanOrEqual(1);
  });

  test('another chip at its address is left alone', () => {
    const uno = createUno('pad');
    uno.sensor.identity = 0x44;
    expect(during(uno, 600, 'acceleration')).toEqual([]);
    expect(uno.sensor.registers.every((value) => value === 0)).toBe(true);
  });

  test.each([
    ['unplugged', { address: null }, { address: 0x18 }],
    ['holding the clock low', { stuck: true }, { stuck: false }],
  ])('%s, it reads zero once, buttons still work, and it comes back', (_, fault, repair) => {
    const uno = greetedUno('pad');
    uno.run(200);
    uno.runUntil(() => uno.serial.lines.at(-1).startsWith('ACC'), 100, 0.1);
    uno.run(3);
    Object.assign(uno.sensor, fault);
    uno.tap('a');
    expect(during(uno, 500, 'acceleration').filter(({ z }) => z !== 1000)).toMatchObject([
      { x: 0, y: 0, z: 0 },
    ]);
    expect(during(uno, 200, 'acceleration')).toEqual([]);
    expect(uno.said()).toEqual(['BTN a 1', 'BTN a 0']);
    uno.sensor.losePower();
    Object.assign(uno.sensor, repair);
    expect(lastSample(uno, 400)).toEqual([0, 0, 1000]);
  });

  test.each([
    ['losing its settings', (sensor) => sensor.losePower()],
    ['holding the data line', (sensor) => sensor.holdData(7)],
  ])('it recovers from %s', (_, upset) => {
    const uno = greetedUno('pad');
    uno.run(200);
    upset(uno.sensor);
    uno.sensor.milliG = [5, 6, 7];
    expect(lastSample(uno, 500)).toEqual([5, 6, 7]);
  });
});

describe('an MPU-6050', () => {
  function unoWith(changes = {}) {
    const uno = createUno('pad');
    uno.sensor.become('mpu6050');
    Object.assign(uno.sensor, changes);
    return uno;
  }

  test.each([
    [0x68, 0x68],
    [0x69, 0x98],
  ])(
    'at address %i, with identity %i, gives 100 samples a second, each after its turn rate',
    (address, identity) => {
      const uno = unoWith({ address, identity, milliG: [3999, -4000, -3], turnRate: [-999, -0.5, 12.3] });
      uno.run(400);
      expect(Math.abs(during(uno, 1000, 'acceleration').length - 100)).toBeLessThanOrEqual(1);
      const samples = uno.serial.lines.filter((line) => /^(GYR|ACC)/.test(line)).join('\n');
      expect(samples).toMatch(/^(GYR -999.0 -0.5 12.3\*..\nACC 3999 -4000 -3\*..\n?)+(GYR.*)?$/);
    },
  );

  test('another chip at its address is left alone', () => {
    const uno = unoWith({ identity: 0 });
    const before = [...uno.sensor.registers];
    expect(during(uno, 600, 'acceleration')).toEqual([]);
    expect([...uno.sensor.registers]).toEqual(before);
  });

  test('is set up again after it loses power', () => {
    const uno = unoWith();
    uno.run(400);
    uno.sensor.losePower();
    uno.sensor.milliG = [5, 6, 7];
    expect(during(uno, 500, 'acceleration').at(-1)).toMatchObject({ x: 5, y: 6, z: 7 });
  });
});

describe('the LCD', () => {
  test('every printable letter reads back as itself', () => {
    const uno = greetedUno('pad');
    const letters = Array.from({ length: 94 }, (_, n) => String.fromCharCode(33 + n)).join('');
    const rows = letters.replace(/[*|]/g, '').match(/.{1,14}/g);
    for (const page of [rows.slice(0, 6), rows.slice(6)]) {
      uno.tell(`TEXT ${page.join('|')}\n`);
      expect(uno.lcd.text()).toEqual(page);
    }
  });

  test('a short first row is twice the size, and what does not fit is cut', () => {
    const uno = greetedUno('pad');
    uno.tell('TEXT 2048\n');
    expect(uno.lcd.picture().filter((row) => row.includes('#'))).toHaveLength(14);
    uno.tell('TEXT 1|2|3|4|5|123456789012345|7\n');
    expect(uno.lcd.text()).toEqual(['1', '2', '3', '4', '5', '12345678901234']);
  });
});

describe('limits, in emulated cycles', () => {
  test.each([
    ['the pad under a flood from the host', () => measureUnderLoad('pad', 24), ['LCD', 'strip']],
    ['the board under a flood from the host', () => measureUnderLoad('board', 12), ['LCD', 'strip']],
    ['the pad playing Flappy Chip', () => measureInFlight('pad', 1), ['LCD']],
  ])('%s', (_, measure, busyParts) => {
    const { presses, spareRamBytes, lostBytes } = measure();
    expect(presses.map((press) => press.during)).toEqual(expect.arrayContaining(busyParts));
    expect(Math.max(...presses.map((press) => press.queuedMs))).toBeLessThanOrEqual(2);
    expect(Math.max(...presses.map((press) => press.sentMs))).toBeLessThanOrEqual(6);
    expect(spareRamBytes).toBeGreaterThanOrEqual(300);
    expect(lostBytes).toBe(0);
  });
});
