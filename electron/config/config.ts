import type { Control, PlayerNumber } from '../../firmware-protocol/action.ts';
import type { GpioConfig, SensorConfig, SerialConfig, TiltConfig } from '../bridge/types.ts';
import type { KeyboardLayout, PadMapping, PinBinding } from '../ipc/setup.ts';

/** What the file says, over the defaults. What the wizard can learn stays unset unless the file sets it. */
export interface Config {
  controls?: Control[];
  /** `auto` is on only for a box with no joystick. */
  tiltMenus: boolean | 'auto';
  /** Whether the shell may draw with the GPU. */
  gpu: boolean;
  /** The folder of tile pictures, as an absolute path. */
  skins: string | null;
  serial: SerialConfig;
  gpio: Omit<GpioConfig, 'pins'> & { useUartPins: boolean };
  pins: Partial<Record<PlayerNumber, PinBinding[]>>;
  sensor: SensorConfig;
  tilt: Record<PlayerNumber, Partial<Omit<TiltConfig, 'neutral'>>>;
  pads: PadMapping[];
  keyboardLayout?: KeyboardLayout;
}

export const DEFAULT_CONFIG: Config = {
  tiltMenus: 'auto',
  gpu: true,
  skins: null,
  serial: { ports: [], scan: true, usbIds: [], ignore: [] },
  gpio: { enabled: 'auto', chip: null, debounceMs: 10, useUartPins: false },
  pins: {},
  sensor: { enabled: 'auto', bus: 1, address: 'auto', intPin: 6, player: 1 },
  tilt: { 1: {}, 2: {}, 3: {}, 4: {} },
  pads: [],
};

export const DEFAULT_CONTROLS: Control[] = ['up', 'down', 'left', 'right', 'a', 'b', 'start'];

export const DEFAULT_TILT: TiltConfig = {
  mounting: { right: '+x', up: '+z' },
  neutral: null,
  fullTiltDegrees: 30,
  deadZoneDegrees: 2,
};
