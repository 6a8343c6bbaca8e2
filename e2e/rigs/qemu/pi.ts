// A guest whose simulated devices pass for a Raspberry Pi's header and its I2C bus.
import { CHIP_MODELS } from '../chips.ts';
import { bootGuest, type Guest, type GuestOptions } from './guest.ts';

/** A pin that another driver holds, if the test asks for one. */
const hog = (pin: number): string => `
  mkdir -p pi/bank/line${pin}/hog
  echo onewire > pi/bank/line${pin}/hog/name
  echo input > pi/bank/line${pin}/hog/direction`;

// As on a Pi, the header is not the first GPIO chip.
const header = (busyPin?: number): string => `
  cp /busybox /host/run/
  mount -t configfs none /sys/kernel/config
  cd /sys/kernel/config/gpio-sim
  mkdir -p other/bank pi/bank
  echo raspberrypi-exp-gpio > other/bank/label
  echo pinctrl-bcm2711 > pi/bank/label
  echo 28 > pi/bank/num_lines
  ${busyPin === undefined ? '' : hog(busyPin)}
  echo 1 > other/live
  echo 1 > pi/live`;

/** Besides each chip's usual address, the stub answers at this one. */
export const SPARE_ADDRESS = 0x69;
const { mma8451, ...others } = CHIP_MODELS;
const ADDRESSES = [mma8451, ...Object.values(others)].map(({ address }) => address);
// Linux's driver waits for the MMA8451's reset bit to clear. Making that bit switch banks has the same effect.
const STUB = `i2c-stub chip_addr=${[...ADDRESSES, SPARE_ADDRESS].join()} bank_reg=0x2b bank_mask=0x40 bank_start=0x2b bank_end=0x2b`;

export interface Pi<Order> extends Guest {
  order(order: Order): Promise<unknown>;
  shell(line: string): Promise<string>;
  /** A closed switch pulls its pin down. */
  pull(pin: number, ...ways: ('up' | 'down')[]): Promise<unknown>;
}

export const pinFolder = (pin: number): string => `/sys/bus/gpio/devices/gpiochip1/sim_gpio${pin}`;

/** The program must take its orders through `obeyOrders`, and one of them must be `shell`. */
export async function bootPi<Order>(options: GuestOptions & { busyPin?: number }): Promise<Pi<Order>> {
  const guest = await bootGuest({
    ...options,
    // QEMU's own SMBus becomes bus 0, which makes the stub bus 1.
    modules: ['gpio-sim', 'i2c-dev', 'i2c-piix4', STUB, ...(options.modules ?? [])],
    setup: `${header(options.busyPin)}\n${options.setup ?? ''}`,
  });
  await guest.waitFor(/^ready/);

  async function order(what: unknown): Promise<unknown> {
    const from = guest.lines.length;
    guest.send(JSON.stringify(what));
    const { answer, error } = JSON.parse((await guest.waitFor(/^\{"answer".*/, from))[0]) as Record<
      string,
      unknown
    >;
    if (error) throw new Error(String(error));
    return answer;
  }
  const shell = async (line: string): Promise<string> => String(await order({ do: 'shell', line }));

  return {
    ...guest,
    order,
    shell,
    pull: (pin, ...ways) => shell(ways.map((way) => `echo pull-${way} > ${pinFolder(pin)}/pull`).join(';')),
  };
}
