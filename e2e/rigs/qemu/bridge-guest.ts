// Runs inside the guest: the real bridge, obeying one JSON order per line and printing all that it hears.
import { createBridge } from '../../../electron/bridge/bridge.ts';
import { REAL_HARDWARE } from '../../../electron/bridge/buses/hardware.ts';
import { listIioSensors } from '../../../electron/bridge/buses/iio.ts';
import { openSensor } from '../../../electron/bridge/drivers/iio/sensor.ts';
import { DRIVERS } from '../../../electron/bridge/drivers/index.ts';
import type { Bridge, BridgeConfig } from '../../../electron/bridge/types.ts';
import type { TiltReading } from '../../../electron/ipc/devices.ts';
import { obeyOrders, print, runShell } from './orders.ts';

export type Order =
  | { do: 'configure' | 'diagnose'; config: BridgeConfig }
  | { do: 'watch'; pins: number[] | null }
  | { do: 'shell'; line: string }
  /** Each sensor's last sample while watching. */
  | { do: 'samples' }
  /** One sample through the kernel's driver of the chip at this place. */
  | { do: 'readIio'; place: string }
  | { do: 'close' };

let bridge: Bridge | undefined;
const samples: Record<string, TiltReading> = {};

obeyOrders<Order>(async (order) => {
  switch (order.do) {
    case 'configure':
      bridge?.configure(order.config);
      bridge ??= createBridge(order.config, {
        action: (action) => print({ action }),
        devices: (devices) => print({ devices }),
        reading(reading) {
          // A hundred accelerations a second would swamp the emulated console.
          if (reading.kind === 'acceleration') samples[reading.sensor] = reading;
          if (reading.kind === 'pin') print({ reading });
        },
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
      return runShell(order.line);
    case 'samples':
      return samples;
    case 'readIio': {
      const found = listIioSensors('/').find(({ place }) => place === order.place);
      const sensor = found && (await openSensor(found, REAL_HARDWARE.nowMs));
      return sensor?.read().finally(sensor.close);
    }
    case 'close':
      process.stdin.destroy();
      return bridge?.close();
  }
});
