// What a driver is, and where it reports. The list of drivers is in drivers/index.ts.
import type * as z from 'zod';
import type { Listeners } from '../../apps/kit/listeners.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { ControllerEvent } from '../../firmware-protocol/action.ts';
import type { Output } from '../../firmware-protocol/output.ts';
import type { DeviceStatus, Reading } from '../ipc/devices.ts';
import type { PinBinding } from '../ipc/setup.ts';
import type { GpioChip } from './buses/gpio.ts';
import type { Hardware } from './buses/hardware.ts';
import type { PhoneCommand, PhoneOutlet } from './drivers/phones/types.ts';
import type { Finding } from './finding.ts';
import type { SensorSeats } from './sensor-seats.ts';

export interface Driver<Id extends string = string, Schema extends z.ZodObject = z.ZodObject> {
  /** Also the name of its section in the config file. */
  id: Id;
  /** The keys of that section, each with its default. A driver with no keys has no section. */
  config: Schema;
  /** The section as `config check` prints it, where that differs from the parsed values. */
  describe?(config: z.output<Schema>, pins: PinBinding[]): object;
  /** The pins of the header that no control may take. */
  reservedPins?(config: z.output<Schema>): ReservedPin[];
  /** Its lines in `tiltbox doctor`. It changes nothing and never rejects, so it is safe beside a running kiosk. */
  diagnose?(config: z.output<Schema>, pins: PinBinding[], hardware: Hardware): Promise<Finding[]>;
  /** Opens nothing until `configure` is called. */
  start(context: DriverContext): RunningDriver<z.output<Schema>>;
}

export interface RunningDriver<Config> {
  /** Starts the driver, or changes it with as little reopening as will do. */
  configure(config: Config, pins: PinUse): void;
  /** For a driver whose devices have displays or motors. */
  output?(output: Output): void;
  tellPhones?(command: PhoneCommand): void;
  close(): Promise<void>;
}

export interface DriverContext {
  hardware: Hardware;
  sink: Sink;
  header: SharedHeader;
  seats: SensorSeats;
  /** Where phones report, in place of the sink. Without it they stay off. */
  phones?: PhoneOutlet;
}

/** Where every driver reports. */
export interface Sink {
  /** `part` tells apart two things on one device that work the same control. */
  reading(reading: Reading, part?: string): void;
  event(device: string, event: ControllerEvent): void;
  /** A device that is no longer `connected` lets go of its controls and its tilt. */
  status(report: DeviceReport): void;
  /** A line from that port could not be used. */
  dropped(port: string, line: string, reason: string): void;
  /** Takes the device off the list. */
  forget(id: string): void;
}

/** A driver's word on one device. The device list makes a `DeviceStatus` of it. */
export interface DeviceReport extends Pick<DeviceStatus, 'id' | 'kind' | 'state' | 'controls' | 'stuckPins'> {
  name: Text;
  /** Each says what is wrong and what to try. */
  problems?: Text[];
  droppedLines?: number;
}

export interface PinUse {
  controls: PinBinding[];
  /** These have no control, but are listened to while the wizard is. */
  spare: number[];
}

export interface ReservedPin {
  pin: number;
  /** One short word, for the drawing of the header. */
  use: string;
  reason: string;
  /** The key of the driver's section that chose this pin, if one did. */
  key?: string;
}

/** The GPIO driver finds the header, and a sensor borrows a pin of it for its interrupt wire. */
export interface SharedHeader {
  chip?: GpioChip;
  /** These are not listened to as spare pins. */
  borrowedPins: Set<number>;
  borrowingChanged: Listeners<[]>;
}

/** For the plain data of configs and statuses. */
export { isDeepStrictEqual as isSame } from 'node:util';
