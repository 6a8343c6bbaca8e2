import { openComPort } from './com-port.ts';
import { type GpioChip, openGpio } from './gpio.ts';
import { type I2cDevice, openI2c } from './i2c.ts';
import { listPorts, type PortList } from './port-list.ts';
import { type OpenPort, openPort } from './serial.ts';

/** The lowest layer, and the only one that tests replace. */
export interface Hardware {
  /** The folder that holds `dev` and `sys`. */
  root: string;
  openPort: OpenPort;
  /** Unset on Linux, where the ports are read from `sys`. */
  listPorts?: () => Promise<PortList>;
  openGpio(path: string): Promise<GpioChip>;
  openI2c(path: string, address: number): Promise<I2cDevice>;
  /** The monotonic clock, which also stamps GPIO edges. */
  nowMs(): number;
}

export const REAL_HARDWARE: Hardware = {
  root: '/',
  openPort: process.platform === 'win32' ? openComPort : openPort,
  listPorts: process.platform === 'linux' ? undefined : listPorts,
  openGpio,
  openI2c,
  nowMs: () => Number(process.hrtime.bigint()) / 1e6,
};
