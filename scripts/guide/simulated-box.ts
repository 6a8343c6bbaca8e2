// The real host and page, on a simulated Pi with a television, an MPU-6050 and the guide's switches.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { CHIP_MODELS } from '../../e2e/rigs/chips.ts';
import { createFakeHardware } from '../../e2e/rigs/fake-hardware.ts';
import { layOutPi } from '../../e2e/rigs/pi-files.ts';
import { createBridge } from '../../electron/bridge/bridge.ts';
import { createHost } from '../../electron/host.ts';
import type { Vector } from '../../electron/ipc/devices.ts';
import { HEADER } from '../../electron/ipc/hardware.ts';
import { openLoopback } from '../../electron/server/loopback.ts';
import { startServer } from '../../electron/server/server.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import { SIZE } from '../pictures/scene.ts';
import type { Part } from './wires.ts';

const TAP_MS = 120;
/** Longer than the page's limit for a double press. */
const BETWEEN_PRESSES_MS = 600;

export interface SimulatedBox {
  page: Page;
  /** Closes the switch that the guide wires to this control, or opens it. */
  set(control: Control, isPressed: boolean): void;
  tap(...controls: Control[]): Promise<void>;
  tip(milliG: Vector): void;
  close(): Promise<void>;
}

export async function switchOn(browser: Browser, parts: readonly Part[]): Promise<SimulatedBox> {
  const hardware = createFakeHardware();
  const header = hardware.addChip('gpiochip0', 'pinctrl-bcm2711');
  const sensor = hardware.addSensor(CHIP_MODELS.mpu6050.address, 'mpu6050');
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-guide-'));
  const pi = layOutPi(join(folder, 'system'));
  pi.plugInScreen('card1-HDMI-A-1', ['1920x1080']);
  Object.assign(process.env, pi.env);
  const configFile = join(folder, 'tiltbox.toml');
  writeFileSync(configFile, '');
  const host = await createHost(
    {
      configFile,
      dataDir: join(folder, 'data'),
      serialPorts: [],
      log: console.error,
      powerOff: async () => undefined,
    },
    (config, listener) => createBridge(config, listener, hardware),
  );
  const loopback = await openLoopback({ port: 0 });
  const server = startServer({ host, loopback, webSocket: true });
  const page = await browser.newPage({ viewport: SIZE });
  await page.goto(`${loopback.url}&seed=1`);

  function set(control: Control, isPressed: boolean): void {
    const wire = parts.flatMap(({ wires }) => wires).find(({ carries }) => carries === control);
    const gpio = wire && HEADER[wire.pin - 1];
    if (typeof gpio !== 'number') throw new Error(`This box has no switch for ${control}.`);
    header.set(gpio, isPressed);
  }

  return {
    page,
    set,
    async tap(...controls) {
      for (const control of controls) {
        set(control, true);
        await sleep(TAP_MS);
        set(control, false);
        await sleep(BETWEEN_PRESSES_MS);
      }
    },
    tip: (milliG) => sensor.lie(...milliG),
    async close() {
      await page.context().close();
      await server.close();
      await host.close();
      hardware.remove();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
