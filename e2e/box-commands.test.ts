import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { openWorkbench } from './rigs/launcher.ts';
import { layOutPi, TELEVISION_4K } from './rigs/pi-files.ts';
import { CLI } from './rigs/shell.ts';

let bench, pi;
beforeEach(() => {
  bench = openWorkbench();
  pi = layOutPi(bench.path('pi'));
});
afterEach(() => bench.close());

function doctor(config = '') {
  writeFileSync(bench.path('tiltbox.toml'), config);
  const args = [CLI, 'doctor', '--config', bench.path('tiltbox.toml'), '--data', bench.path('data')];
  const env = { ...process.env, ...pi.env, ELECTRON_OVERRIDE_DIST_PATH: pi.root };
  return spawnSync(process.execPath, args, { env, encoding: 'utf8' }).stdout;
}

test("doctor gives a running box's mode, GPU, sound card and clock", () => {
  pi.plugInScreen('card1-HDMI-A-2', TELEVISION_4K);
  pi.write('run/tiltbox/mode', '1920x1080 at 60 Hz');
  pi.write('run/tiltbox/gpu', 'V3D 4.2');
  const report = doctor();
  expect(report).toMatch(/^ok +mode +HDMI-A-2: 1920x1080 at 60 Hz \(the screen prefers 3840x2160\)$/m);
  expect(report).toMatch(/^ok +gpu +V3D 4.2$/m);
  expect(report).toMatch(/^ok +sound +vc4hdmi1 \(HDMI\); also here: Headphones/m);
  expect(report).toMatch(/^note +clock .*may be wrong/m);
});

test('doctor names a panel with no DRM driver, and a card or shell that the config asks for in vain', () => {
  pi.write('sys/class/graphics/fb0/name', 'fb_ili9486');
  pi.write('sys/class/graphics/fb0/device/modalias', 'spi:ili9486');
  const report = doctor('[sound]\noutput = "USB"\n[display]\nshell = "Electron"');
  expect(report).toMatch(/^FAIL +display +No screen/m);
  expect(report).toMatch(/^FAIL +panel .*fb_ili9486, makes only a framebuffer/m);
  expect(report).toMatch(/^FAIL +sound +There is no "usb"\. Playing on Headphones/m);
  expect(report).toMatch(/^FAIL +shell +The config asks for electron/m);
});

test('the config chooses the shell, which then never falls back, and --shell overrides it', async () => {
  writeFileSync(bench.path('tiltbox.toml'), '[display]\nshell = "chromium"\n[serial]\nscan = false');
  bench.program('electron', 'exit 7');
  const env = { DISPLAY: 'unused', TILTBOX_CHROMIUM: bench.program('chromium', 'exit 8') };
  const first = bench.start([], env);
  expect(await first.status).toBe(1);
  expect(first.output()).toContain('Chromium did not draw the menu: it exited with status 8');
  expect(bench.pids('electron')).toEqual([]);
  const second = bench.start(['--shell', 'electron'], env);
  expect(await second.status).toBe(1);
  expect(second.output()).toContain('Electron did not draw the menu: it exited with status 7');
});

test('a box whose Chromium fails with the GPU tries again without it', async () => {
  pi.plugInScreen('card1-HDMI-A-1', TELEVISION_4K);
  const compositor = bench.program('compositor', 'case "$*" in *--disable-gpu*) exit 4;; *) exit 3;; esac');
  const run = bench.start(['--shell', 'chromium'], { ...pi.env, TILTBOX_COMPOSITOR: compositor });
  expect(await run.status).toBe(1);
  expect(run.output()).toMatch(/Drawing in software from now on, because .*status 3[^]*status 4/);
});
