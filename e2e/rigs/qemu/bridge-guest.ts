// Runs inside the guest: the real bridge, obeying one JSON order per line and printing all that it hears.
import { execFile } from 'node:child_process';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { createBridge } from '../../../electron/bridge/bridge.ts';
import { REAL_HARDWARE } from '../../../electron/bridge/buses/hardware.ts';
import { DRIVERS } from '../../../electron/bridge/drivers/index.ts';
import type { Bridge, BridgeConfig } from '../../../electron/bridge/types.ts';

export type Order =
  | { do: 'configure' | 'diagnose'; config: BridgeConfig }
  | { do: 'watch'; pins: number[] | null }
  | { do: 'shell'; line: string }
  | { do: 'close' };

const print = (value: object): void => console.log(JSON.stringify(value));
let bridge: Bridge | undefined;

async function obey(order: Order): Promise<unknown> {
  switch (order.do) {
    case 'configure':
      bridge?.configure(order.config);
      bridge ??= createBridge(order.config, {
        action: (action) => print({ action }),
        devices: (devices) => print({ devices }),
        // A hundred accelerations a second would swamp the emulated console.
        reading: (reading) => reading.kind === 'pin' && print({ reading }),
      });
      return;
    case 'diagnose': {
      const { config } = order;
      const findings = DRIVERS.map(async (driver) =>
        driver.diagnose?.(config[driver.id], config.pins, REAL_HARDWARE),
      );
      return (await Promise.all(findings)).flatMap((own) => own ?? []);
    }
    case 'watch':
      return bridge?.watch(order.pins);
    case 'shell':
      return (await promisify(execFile)('/run/busybox', ['sh', '-ec', order.line])).stdout.trim();
    case 'close':
      process.stdin.destroy();
      return bridge?.close();
  }
}

createInterface({ input: process.stdin, terminal: false }).on('line', async (line) =>
  print({ answer: (await obey(JSON.parse(line) as Order)) ?? null }),
);
console.log('ready');
