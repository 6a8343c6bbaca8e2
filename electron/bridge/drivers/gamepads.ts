import { join } from 'node:path';
import * as z from 'zod';
import { deviceWords } from '../../ipc/words.ts';
import { namesIn } from '../buses/sysfs.ts';
import type { Driver } from '../driver.ts';

const ID = 'gamepad';
const SCAN_PERIOD_MS = 2000;
const config = z.object({});

/**
 * Lists a `waiting` device while any gamepad is plugged in, and opens none. The page reads the pads, but a
 * browser hides them from it until one is pressed.
 */
export const gamepadDriver: Driver<'gamepads', typeof config> = {
  id: 'gamepads',
  config,
  start({ hardware, sink }) {
    const timer = setInterval(() => {
      const isPluggedIn = namesIn(join(hardware.root, 'dev/input')).some((name) => /^js\d+$/.test(name));
      if (isPluggedIn)
        sink.status({ id: ID, kind: 'gamepad', name: deviceWords('gamepad'), state: 'waiting' });
      else sink.forget(ID);
    }, SCAN_PERIOD_MS);
    return { configure: () => undefined, close: async () => clearInterval(timer) };
  },
};
