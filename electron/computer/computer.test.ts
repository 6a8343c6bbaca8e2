import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { layOutPi, TELEVISION_4K } from '../../e2e/rigs/pi-files.ts';
import { chooseOutputs } from './choose.ts';
import { findClockSource } from './clock.ts';
import { findPlace } from './place.ts';
import { chooseSize, findBareFramebuffers } from './screens.ts';

let pi;
beforeEach(() => void (pi = layOutPi(mkdtempSync(join(tmpdir(), 'tiltbox-pi-')))));
afterEach(() => rmSync(pi.root, { recursive: true }));

const choose = (wishes = {}, env = pi.env) =>
  chooseOutputs(findPlace(env), { screen: 'auto', sound: 'auto', menuSound: 'auto', ...wishes });
const USB = 'usb:v0D8Cp0014d0100';

test.each([
  [TELEVISION_4K, '1920x1080'],
  [['2560x1440', '2048x1152', '1920x1200', '1680x1050', '1920x1080'], '1920x1080'],
  [['1920x1200', '1600x1200', '1680x1050', '1280x1024'], '1680x1050'],
  [['1366x768', '1920x1080'], '1366x768'],
  [['1920x1080i', '720x480', '1280x720'], '1280x720'],
  [['1080x1920', '720x1280'], '1080x1920'],
  [['3840x2160', '2560x1600'], '2560x1600'],
  [['720x480i'], undefined],
  [[], undefined],
])('a screen that offers %j is run at %s', (modes, size) => {
  expect(chooseSize(modes)).toBe(size);
});

test('sound goes to the HDMI socket that has the picture, even with a USB card in', () => {
  pi.addCard(3, 'Device', USB);
  pi.plugInScreen('card1-HDMI-A-2', TELEVISION_4K);
  expect(choose()).toMatchObject({
    screen: { name: 'HDMI-A-2', size: '1920x1080' },
    card: { id: 'vc4hdmi1' },
  });
  pi.plugInScreen('card1-HDMI-A-1', ['1280x720']);
  expect(choose()).toMatchObject({ screen: { name: 'HDMI-A-1' }, card: { id: 'vc4hdmi0' } });
  expect(choose({ screen: 'hdmi-a-2' }).card.id).toBe('vc4hdmi1');
});

test('a screen with no speakers leaves the sound to USB, then a sound board, then the jack', () => {
  pi.plugInScreen('card1-HDMI-A-1', ['1024x600'], false);
  pi.write('sys/class/sound/card5/id', 'Webcam');
  pi.write('sys/class/sound/card5/pcmC5D0c/dev', '');
  pi.write('sys/class/sound/card5/device/modalias', USB);
  expect(choose().card.id).toBe('Headphones');
  pi.addCard(3, 'sndrpihifiberry');
  expect(choose().card.id).toBe('sndrpihifiberry');
  pi.addCard(4, 'Device', USB);
  expect(choose().card.id).toBe('Device');
  expect(choose({ sound: 'hdmi' }).card.id).toBe('vc4hdmi0');
});

test("the config wins over the operator's menu, and a card that is not there is named and stood in for", () => {
  pi.plugInScreen('card1-HDMI-A-1', TELEVISION_4K);
  expect(choose({ menuSound: 'Headphones' }).card.id).toBe('Headphones');
  expect(choose({ sound: 'vc4hdmi1', menuSound: 'Headphones' }).card.id).toBe('vc4hdmi1');
  expect(choose({ sound: 'jack' })).toMatchObject({ card: { id: 'Headphones' }, missing: {} });
  expect(choose({ sound: 'usb', screen: 'dsi' })).toMatchObject({
    card: { id: 'vc4hdmi0' },
    screen: { name: 'HDMI-A-1' },
    missing: { sound: 'usb', screen: 'dsi' },
  });
});

test("a desktop's sound server keeps the choice of card", () => {
  const desktop = { TILTBOX_SYSTEM_ROOT: pi.root, XDG_RUNTIME_DIR: join(pi.root, 'run/user') };
  expect(choose({ sound: 'jack' }, desktop).card.id).toBe('Headphones');
  pi.write('run/user/pulse/native', '');
  expect(choose({ sound: 'jack' }, desktop)).toMatchObject({ cards: [], card: undefined, missing: {} });
});

test('an SPI panel is a screen if it has a DRM driver, and is told apart if it has only a framebuffer', () => {
  expect(choose().screen).toBeUndefined();
  pi.write('sys/class/drm/card1-Composite-1/status', 'unknown');
  pi.plugInScreen('card2-SPI-1', ['320x240'], false);
  pi.write('sys/class/drm/card2/device/modalias', 'spi:ili9341');
  expect(choose().screen).toMatchObject({ name: 'SPI-1', card: 'card2', isPanel: true });

  for (const [fb, name] of ['ili9341drmfb', 'fb_ili9486'].entries()) {
    pi.write(`sys/class/graphics/fb${fb}/name`, name);
    pi.write(`sys/class/graphics/fb${fb}/device/modalias`, 'spi:panel');
  }
  pi.write('sys/class/graphics/fb0/device/drm/card2/dev', '');
  expect(findBareFramebuffers(pi.root)).toEqual(['fb_ili9486']);
});

test("a Pi's clock is believed only from the network or a clock chip that agrees", () => {
  const now = new Date('2026-11-14T10:00:00Z');
  const source = (env = pi.env) => findClockSource(findPlace(env), now);
  expect(source({ TILTBOX_SYSTEM_ROOT: join(pi.root, 'a laptop') })).toBe('computer');
  expect(source({ TILTBOX_SYSTEM_ROOT: pi.root })).toBe('unknown');
  pi.write('sys/class/rtc/rtc0/since_epoch', '946684900');
  expect(source()).toBe('unknown');
  pi.write('sys/class/rtc/rtc0/since_epoch', String(now.getTime() / 1000 - 2));
  expect(source()).toBe('chip');
  pi.write('run/systemd/timesync/synchronized', '');
  expect(source()).toBe('network');
});
