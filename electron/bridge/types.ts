import type { Action, Control, PlayerNumber } from '../../firmware-protocol/action.ts';
import type { Output } from '../../firmware-protocol/output.ts';
import type { DeviceStatus, Mounting, Reading, Vector } from '../ipc/devices.ts';
import type { LearnedSensor, Remap } from '../ipc/setup.ts';

export interface SerialConfig {
  /** Opened whether or not they greet. */
  ports: string[];
  /** Look for controllers by USB identity. */
  scan: boolean;
  /** `vendor:product` in lower-case hex, probed besides the built-in list. */
  usbIds: string[];
  /** Paths, USB ids or serial numbers never to open. */
  ignore: string[];
}

export interface GpioConfig {
  /** `auto` stays quiet on a computer that has no Pi header. */
  enabled: boolean | 'auto';
  /** A chip label to use instead of the Pi's own. */
  chip: string | null;
  debounceMs: number;
  pins: { pin: number; control: Control; player: PlayerNumber }[];
}

export interface SensorConfig {
  /** `auto` stays quiet until a sensor has been seen. */
  enabled: boolean | 'auto';
  bus: number;
  address: 0x18 | 0x19 | 'auto';
  intPin: number | null;
  player: PlayerNumber;
}

export interface TiltConfig {
  mounting: Mounting;
  /** The reading that counts as level, from recentring; null is flat. */
  neutral: Vector | null;
  fullTiltDegrees: number;
  deadZoneDegrees: number;
}

export interface BridgeConfig {
  serial: SerialConfig;
  gpio: GpioConfig;
  sensor: SensorConfig;
  remaps?: Remap[];
  tilt: {
    players: Record<PlayerNumber, TiltConfig>;
    sensors: Record<string, LearnedSensor>;
    /** The players whose mounting the config file sets, which wins over a sensor's own. */
    fixedMountings: PlayerNumber[];
  };
}

export interface BridgeListener {
  action(action: Action): void;
  /** Called when a device's state or count changes. */
  devices(devices: DeviceStatus[]): void;
  /** Called only while watching. */
  reading?(reading: Reading): void;
}

export interface Bridge {
  /** Takes a new config, reopening only what changed, since opening a port resets many boards. */
  configure(config: BridgeConfig): void;
  /** While on, readings are reported, and these further pins are listened to though they have no control. */
  watch(sparePins: number[] | null): void;
  /** While on, each sensor's pose at the moment of the call counts as level. */
  level(on: boolean): void;
  output(output: Output): void;
  close(): Promise<void>;
}
