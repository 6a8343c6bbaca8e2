import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { layOutPi, TELEVISION_4K } from '../../e2e/rigs/pi-files.ts';
import { findPlace } from '../computer/place.ts';
import { readWindowReport } from '../computer/report.ts';
import { DEFAULT_CONFIG } from '../config/index.ts';
import { chromiumArguments } from './chromium.ts';
import { createPlanner, FREEZES_UNTIL_SOFTWARE, LOOKS_UNTIL_CHANGED } from './window-plan.ts';

let pi;
beforeEach(() => {
  pi = layOutPi(mkdtempSync(join(tmpdir(), 'tiltbox-pi-')));
  pi.plugInScreen('card1-HDMI-A-1', TELEVISION_4K);
});
afterEach(() => rmSync(pi.root, { recursive: true }));

const plan = (config = {}) =>
  createPlanner({
    place: findPlace(pi.env),
    config: { ...DEFAULT_CONFIG, ...config },
    menuSound: 'auto',
    isAlwaysShown: true,
    log() {},
  });
const looks = (planner, count) => Array.from({ length: count }, planner.wantsNewWindow);
const gpuReport = () => readWindowReport(findPlace(pi.env)).gpu;

test("a television's blink keeps the window; switching it off and on gets a new one each time", () => {
  const planner = plan();
  const onTelevision = {
    ALSA_CARD: 'vc4hdmi0',
    TILTBOX_SCREEN: 'HDMI-A-1',
    TILTBOX_SIZE: '1920x1080',
    WLR_DRM_DEVICES: '/dev/dri/card1',
  };
  expect(planner.next()).toEqual({ env: onTelevision, inSoftware: false, mustDraw: true });
  pi.unplugScreen('card1-HDMI-A-1');
  expect(looks(planner, LOOKS_UNTIL_CHANGED - 1)).not.toContain(true);
  pi.plugInScreen('card1-HDMI-A-1', TELEVISION_4K);
  expect(looks(planner, 10)).not.toContain(true);

  pi.unplugScreen('card1-HDMI-A-1');
  expect(looks(planner, LOOKS_UNTIL_CHANGED).at(-1)).toBe(true);
  expect(planner.next().env).toEqual({ ALSA_CARD: 'Headphones', WLR_RENDERER: 'pixman' });
  pi.plugInScreen('card1-HDMI-A-1', TELEVISION_4K);
  expect(looks(planner, LOOKS_UNTIL_CHANGED).at(-1)).toBe(true);
  expect(planner.next().env).toEqual(onTelevision);
});

test("the operator's choice of another card reopens the window at once, on the same page", () => {
  const planner = plan();
  planner.next();
  planner.hear({ type: 'settings', settings: { soundOutput: 'vc4hdmi0' } });
  expect(planner.wantsNewWindow()).toBe(false);
  planner.hear({ type: 'settings', settings: { soundOutput: 'Headphones' } });
  // A double press says it twice.
  planner.hear({ type: 'settings', settings: { soundOutput: 'Headphones' } });
  expect(planner.wantsNewWindow()).toBe(true);
  expect(planner.next()).toMatchObject({ env: { ALSA_CARD: 'Headphones' }, opensOn: 'sound' });
  expect(planner.next().opensOn).toBeUndefined();
});

test('a picture that keeps freezing is drawn in software, and doctor is told why', () => {
  const planner = plan();
  for (let freezes = 0; freezes < FREEZES_UNTIL_SOFTWARE; freezes++) {
    expect(planner.next().inSoftware).toBe(false);
    planner.hear({ type: 'gpu', name: 'V3D 4.2' });
    expect(gpuReport()).toBe('V3D 4.2');
    planner.pictureFroze();
  }
  expect(planner.next()).toMatchObject({ inSoftware: true, env: { WLR_RENDERER: 'pixman' } });
  expect(gpuReport()).toBe('none; drawing in software, because the picture has frozen twice');
  expect(planner.giveUpGpu('it failed')).toBe(false);
});

test('an SPI panel gets its own device and no GPU', () => {
  pi.plugInScreen('card2-SPI-1', ['320x240'], false);
  pi.write('sys/class/drm/card2/device/modalias', 'spi:ili9341');
  expect(plan({ screen: 'spi' }).next()).toMatchObject({
    inSoftware: true,
    env: { TILTBOX_SCREEN: 'SPI-1', WLR_DRM_DEVICES: '/dev/dri/card2', ALSA_CARD: 'Headphones' },
  });
});

test("the box runs the Pi's Chromium without --kiosk, and without its forced accessibility", () => {
  const args = chromiumArguments('http://127.0.0.1/', { windowed: false, useGpu: true, isBox: true });
  expect(args).toEqual(
    expect.arrayContaining([
      '--app=http://127.0.0.1/',
      '--force-app-mode',
      '--disable-renderer-accessibility',
    ]),
  );
  expect(args).not.toContain('--kiosk');
});
