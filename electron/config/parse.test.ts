import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CONTROLS, PLAYERS } from '../../firmware-protocol/action.ts';
import { decodeText } from '../system/text-file.ts';
import { describeConfig } from './describe.ts';
import { DEFAULT_CONFIG, parseConfig } from './parse.ts';
import { resolveBox } from './resolve.ts';

const parse = (text: string) => parseConfig(text, '/boot');
const example = readFileSync('tiltbox.example.toml', 'utf8');
const uncommented = example.replace(/^#(?=\w)/gm, '');
const everything = uncommented.replace(/^# (?=\[\[|\w+ = )/gm, '');

describe('the example file', () => {
  test('changes nothing as it stands', () => {
    expect(parse(example)).toEqual(DEFAULT_CONFIG);
  });

  test('shows the true defaults', () => {
    expect(parse(uncommented).pins[2]).toHaveLength(7);
    expect(describeConfig(parse(uncommented))).toEqual(describeConfig(DEFAULT_CONFIG));
  });

  test('has a gamepad section that works', () => {
    expect(describeConfig(parse(everything))).toMatchObject({
      gamepad: [{ name: 'DragonRise', player: 1, up: 'axis 1-', a: 'button 2' }],
    });
  });

  test('and the reference name every key', () => {
    const reference = readFileSync('docs/config.md', 'utf8');
    const keys = [...JSON.stringify(describeConfig(DEFAULT_CONFIG)).matchAll(/"(\w+)":/g)];
    for (const [, key] of keys) {
      expect(example).toContain(key);
      expect(reference).toContain(key);
    }
  });
});

describe('reads the same as a clean file', () => {
  const clean = '# Café\n[gpio.player1]\nup = 17\n[tilt.player1]\nright = "-y"\ndead_zone_degrees = 2.5\n';
  const crlf = clean.replace(/\n/g, '\r\n');
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  test.each([
    ['UTF-8 with a BOM', Buffer.from(`\uFEFF${crlf}`)],
    ['UTF-16 LE', utf16(`\uFEFF${crlf}`)],
    ['UTF-16 BE', utf16(`\uFEFF${crlf}`).swap16()],
    ['UTF-16 LE with no BOM', utf16(crlf)],
    ['UTF-16 BE with no BOM', utf16(crlf).swap16()],
    ['Windows-1252', Buffer.from(crlf.replace('"-y"', '\x93\x96y\x94'), 'latin1')],
    ['CR line ends', Buffer.from(clean.replace(/\n/g, '\r'))],
  ])('%s', (_, bytes) => {
    expect(parse(decodeText(bytes))).toMatchObject({
      pins: { 1: [{ pin: 17, control: 'up', player: 1 }] },
      tilt: { 1: { mounting: { right: '-y', up: '+z' }, deadZoneDegrees: 2.5 } },
    });
  });

  test.each([
    '[gpio.player1]\nup = "GPIO17"',
    '[gpio.player1]\nup = GPIO17',
    '[gpio.player1]\nup = gpio 17 # the red wire',
    "[gpio.player1]\nup = 'BCM17'",
    '[gpio.player1]\nup = “GPIO17”',
    '[gpio.player1]\nup = “GPIO17"',
    '[gpio.player1]\nup = "physical 11"',
    '[gpio.player1]\nup = 017',
    '[gpio.player1]\nup = 17.0',
    '[gpio.player1]\nup = [17,]',
    '[gpio.player1]\nup: 17',
    '[gpio.player1]\nup = 17;',
    '[gpio.player1]\nup\u00a0=\u00a017\u200b',
    "; it's mine\n[gpio.player1]\n// red\nup = 17 // too",
    '[ GPIO.Player 1 ]\n\tUP=17  ',
    '[gpio]\nplayer_1 = { Up = GPIO17 }',
    'gpio.player1."up" = 17',
    '［ｇｐｉｏ．ｐｌａｙｅｒ１］\nｕｐ ＝ ＧＰＩＯ１７',
    '```toml\n[gpio.player1]\nup = 17\n```',
  ])('%j', (text) => {
    expect(parse(text)).toEqual({ ...DEFAULT_CONFIG, pins: { 1: [{ pin: 17, control: 'up', player: 1 }] } });
  });

  test.each([
    ['[box]\nControls = A, Left,START', { controls: ['left', 'a', 'start'] }],
    ['[box]\ncontrols = [\n  up, # one\n  “A”,\n]', { controls: ['up', 'a'] }],
    ['[box]\ntilt-menus = True', { tiltMenus: true }],
    ['[Box]\ntiltMenus = "AUTO"', { tiltMenus: 'auto' }],
    ['[display]\ngpu = No\nskins = My Tiles', { gpu: false, skins: '/boot/My Tiles' }],
    ['[display]\nskins = "/srv/Zoë’s – #1; “best”"', { skins: '/srv/Zoë’s – #1; “best”' }],
    ['[serial]\nports = /dev/ttyUSB0', { serial: { ports: ['/dev/ttyUSB0'] } }],
    ['[serial]\nusb_ids = [0x239A:0x80F4]', { serial: { usbIds: ['239a:80f4'] } }],
    ['[serial]\nignore = ["1A86:7523", 00123]', { serial: { ignore: ['1a86:7523', '00123'] } }],
    ['[gpio]\ndebounce ms = 20 ms', { gpio: { debounceMs: 20 } }],
    ['[sensor]\naddress = 0X19\nbus = /dev/i2c-3', { sensor: { address: 0x19, bus: 3 } }],
    ['[sensor]\naddress = 18\nint_pin = None', { sensor: { address: 0x18, intPin: null } }],
    ['[tilt.player2]\nup = Y-\nright = Z', { tilt: { 2: { mounting: { right: '+z', up: '-y' } } } }],
    ['[tilt.player1]\nfull_tilt_degrees = 22,5°', { tilt: { 1: { fullTiltDegrees: 22.5 } } }],
  ])('%j', (text, expected) => {
    const config = parse(text);
    expect({ ...config, ...config.drivers }).toMatchObject(expected);
  });
});

test('any control goes on any free pin, for any player', () => {
  const free = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27];
  for (const player of PLAYERS) {
    for (const control of CONTROLS) {
      for (const pin of free) {
        const { pins } = resolveBox(parse(`gpio.player${player}.${control} = ${pin}`), null, []).bridge;
        expect(pins.filter((binding) => binding.pin === pin)).toEqual([{ pin, control, player }]);
      }
    }
  }
});

test('reserved pins can be freed', () => {
  const text = 'sensor.enabled = false\ngpio.use_uart_pins = true\ngpio.player1.a = [2, 3, 6, 14, 15]';
  expect(parse(text).pins[1]?.map(({ pin }) => pin)).toEqual([2, 3, 6, 14, 15]);
});

test('two pads of one name are mapped apart, and one pad can serve two players', () => {
  const section = (nth: number, player: number, a: number) =>
    `[[gamepad]]\nname = DragonRise\nnth = ${nth}\nplayer = ${player}\na = ${a}\n`;
  const pads = parse(section(1, 1, 2) + section(2, 2, 5) + section(1, 2, 14)).pads;
  expect(pads.map(({ nth, bindings }) => [nth, bindings.map((b) => [b.player, b.input.index])])).toEqual([
    [
      1,
      [
        [1, 2],
        [2, 14],
      ],
    ],
    [2, [[2, 5]]],
  ]);
});

test.each([
  ['[gpio]\n\ndebonce_ms = 5', 'line 3: unknown key "debonce_ms" in [gpio]. Did you mean "debounce_ms"?'],
  ['[gpio]\ndebounce = 5', 'line 2: unknown key "debounce" in [gpio]. Did you mean "debounce_ms"?'],
  ['[senser]', 'line 1: unknown section "senser". Did you mean "sensor"?'],
  ['gpu = false', 'line 1: unknown key "gpu". It belongs under [display].'],
  ['[gpio]\nleft = 22', 'line 2: unknown key "left" in [gpio]. It belongs under [gpio.player1]'],
  [
    '[display]\nwallpaper = 1',
    'line 2: unknown key "wallpaper" in [display]. Its keys are gpu, shell, screen, language, skins.',
  ],
  ['__proto__.gpu = 1', 'line 1: unknown section "__proto__".'],
  [
    '[gpio.player2]\na = 17\n[gpio.player1]\nup = GPIO17',
    "line 4: GPIO17 (pin 11) is already player 2's a on line 2. GPIO4 (pin 7) is free.",
  ],
  [
    '[gpio.player1]\na = 3',
    /^line 2: GPIO3 \(pin 5\) is reserved for the sensor's I2C .* GPIO4 \(pin 7\) is free/,
  ],
  ['[gpio.player1]\na = 14', /^line 2: GPIO14 \(pin 8\) is reserved .*use_uart_pins/],
  [
    '[gpio.player1]\na = 6\n[sensor]\nint_pin = 6',
    /^line 2: GPIO6 \(pin 31\) is reserved .*int_pin = "none"/,
  ],
  ['[gpio.player1]\na = 0', /^line 2: GPIO0 \(pin 27\) is reserved/],
  ['[sensor]\nint_pin = 2', /^line 2: GPIO2 \(pin 3\) is reserved/],
  ['[gpio.player1]\na = 37', /^line 2: .*Physical pin 37 is "GPIO26"/],
  [
    '[gpio.player1]\na = pin 11',
    /^line 2: .*Physical pin 11 is "GPIO17". For the BCM number, write "GPIO11"/,
  ],
  ['[gpio.player1]\na = physical 6', /^line 2: .*Physical pin 6 is GND/],
  ['[gpio.player1]\na = -4', /^line 2: a must be a pin/],
  ['[gpio.player1]\na = 1 7', /^line 2: a must be a pin/],
  ['[gpio.player1]\nup = 17\nUP = 4', 'line 3: "UP" is already set on line 2.'],
  ['[gpio.player1]\nup = 17\nup = 4', /^line 3: .*appears twice/],
  ['[box]\ncontrols = [\n"a",\n"rihgt"]', /^line 4: .*Did you mean "right"\?/],
  ['[box]\ncontrols = ["up"]', /^line 2: controls must include "a" or "ai"/],
  ['[tilt.player1]\nright = z', /^line 2: right \(\+z\) and up \(\+z\) must be different/],
  ['[tilt.player1]\nfull_tilt_degrees = nan', /^line 2: full_tilt_degrees must be 10 to 60 degrees/],
  ['[[gamepad]]\nup = axis 1', /^line 2: up must be like "button 3"/],
  ['[[gamepad]]\na = 1\nb = button 1', "line 3: that button is already player 1's a."],
  ['[[gamepad]]\nname = x', /^line 1: this \[\[gamepad\]\] maps no control/],
  ['[display]\nskins = "tiles\ngpu = true', /^line 2: .*a closing quote is missing/],
  ['[display]\ngpu =\n\nskins = x', /^line 2: /],
  ['[display]\ngpu\n\nskins = x', /^line 2: .*key = value/],
  ['[display\ngpu = true', /^line 1: /],
  ['[serial]\nports = ["x"\n\nscan = true', /^line 2: .*closing \]/],
  [`\nx = ${'['.repeat(60_000)}`, /^line 2: /],
  [`\n${'x.'.repeat(30_000)}x = 1`, /^line 2: /],
])('refusal %#', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

describe('fuzzing gives a config or one line that names a line', () => {
  const holds = (text: string) => {
    let config;
    try {
      config = parse(text);
    } catch (error) {
      const [, line] = /^line (\d+): \P{Cc}{5,400}$/u.exec((error as Error).message) ?? [];
      expect(Number(line), (error as Error).message).toBeLessThanOrEqual(text.split('\n').length);
      return;
    }
    const { box } = resolveBox(config, null, []);
    const pins = [...box.pins, ...box.reservedPins].map(({ pin }) => pin);
    expect(new Set(pins).size).toBe(pins.length);
  };
  const seeded = { seed: 8, numRuns: 1500 };

  test('random bytes', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => holds(decodeText(Buffer.from(bytes)))),
      seeded,
    );
  });

  test('a full file with slips', () => {
    const file = everything.replace(/^#.*\n/gm, '');
    const piece = fc.constantFrom('', '\0', '"""', '[[', '99', 'GPIO', ...'\n"\'“[]{}=,.#\\-: 0267x');
    const slip = fc.tuple(fc.nat(file.length), fc.nat(3), piece);
    fc.assert(
      fc.property(fc.array(slip, { minLength: 1, maxLength: 3 }), (slips) =>
        holds(slips.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), file)),
      ),
      seeded,
    );
  });
});

test.each([
  ['" HDMI "', 'hdmi'],
  ['TV', 'hdmi'],
  ['"HDMI 1"', 'vc4hdmi1'],
  ['"Headphone jack"', 'jack'],
  ['"plughw:CARD=Device,DEV=0"', 'device'],
  ['“USB”', 'usb'],
])('the sound output %s is %s', (typed, output) => {
  expect(parse(`[sound]\noutput = ${typed}`).soundOutput).toBe(output);
});

test("a card's number is refused, since it changes from boot to boot", () => {
  for (const typed of ['1', '"hw:1,0"'])
    expect(() => parse(`[sound]\noutput = ${typed}`)).toThrow(/^line 2: output must be "auto", "hdmi"/);
});

test("a screen is named as on the Pi's board, or as Linux lists it", () => {
  const screens = ['HDMI0', 'HDMI 1', 'card1-HDMI-A-1', 'SPI'].map(
    (typed) => parse(`[display]\nscreen = "${typed}"`).screen,
  );
  expect(screens).toEqual(['hdmi-a-1', 'hdmi-a-2', 'hdmi-a-1', 'spi']);
});
