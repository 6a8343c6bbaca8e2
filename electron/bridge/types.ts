import type { Action } from '../../firmware-protocol/action.ts';
import type { Output } from '../../firmware-protocol/output.ts';
import type { DeviceStatus, Reading } from '../ipc/devices.ts';
import type { PinBinding, Remap } from '../ipc/setup.ts';
import type { DriverConfigs } from './drivers/index.ts';
import type { PhoneCommand, PhoneOutlet } from './drivers/phones/types.ts';
import type { TiltConfig } from './tilt/calibration.ts';

/** Each driver's section under its id, and what the config file and the wizard decide together. */
export interface BridgeConfig extends DriverConfigs {
  pins: PinBinding[];
  remaps?: Remap[];
  tilt: TiltConfig;
  /** Whether a device that floods is held to the limits in rate-limit.ts. The page needs that; a terminal does not. */
  limitsRate: boolean;
}

export interface BridgeListener {
  action(action: Action): void;
  /** Called when a device's state or count changes. */
  devices(devices: DeviceStatus[]): void;
  /** Called with each line from a port that could not be used. */
  dropped?(port: string, line: string, reason: string): void;
  /** Called only while watching. */
  reading?(reading: Reading): void;
  phones?: PhoneOutlet;
}

export interface Bridge {
  /** Takes a new config, reopening only what changed, since opening a port resets many boards. */
  configure(config: BridgeConfig): void;
  /** While on, readings are reported, and these further pins are listened to though they have no control. */
  watch(sparePins: number[] | null): void;
  /** While on, each sensor's pose at the moment of the call counts as level. */
  level(on: boolean): void;
  output(output: Output): void;
  tellPhones(command: PhoneCommand): void;
  close(): Promise<void>;
}
