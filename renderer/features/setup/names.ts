// What the set-up screens call controls, switches and sensors.
import type { Text } from '../../../apps/kit/text.ts';
import type { DeviceStatus, TiltReading } from '../../../electron/ipc/devices.ts';
import { HEADER, type PadInput } from '../../../electron/ipc/hardware.ts';
import type { Control, PlayerControl } from '../../../firmware-protocol/action.ts';
import { uiWords } from '../../ui/words.ts';
import type { Signal } from './signal.ts';
import { words } from './words.ts';

export const controlName = (control: Control): Text => words(`control.${control}`);

/** Player 1's things go by their bare names. */
export const nameForPlayer = (player: number, name: Text): Text =>
  player > 1 ? words('ofPlayer', { player, name }) : name;

export const playerControlName = ({ player, control }: PlayerControl): Text =>
  nameForPlayer(player, controlName(control));

/** Both of a pin's numbers are given, since mixing them up is the commonest wiring fault. */
export const pinName = (pin: number): Text => words('signal.pin', { pin, physical: HEADER.indexOf(pin) + 1 });

type Source = Pick<TiltReading, 'sensor' | 'device'>;

/** The player that a controller's lines name, which may not be whom they play for. */
const playerInLines = ({ sensor, device }: Source): number => Number(sensor.slice(device.length + 1)) || 1;

function padInputName(input: PadInput): Text {
  const { index } = input;
  if (input.kind === 'button') return words('pad.button', { index });
  if (input.kind === 'axis') return words('pad.axis', { index, sign: input.sign > 0 ? '+' : '-' });
  return words('pad.hat', { index, direction: uiWords(`direction.${input.direction}`) });
}

export function signalName(signal: Signal): Text {
  switch (signal.kind) {
    case 'pin':
      return pinName(signal.pin);
    case 'key':
      return words('signal.key', { code: signal.code.replace(/^(Key|Digit)(?=.$)/, '') });
    case 'serial':
      return words('signal.serial', {
        control: nameForPlayer(playerInLines(signal), controlName(signal.control)),
      });
    case 'pad':
      return words(signal.nth > 1 ? 'signal.nthPad' : 'signal.pad', {
        nth: signal.nth,
        input: padInputName(signal.input),
      });
  }
}

export function sensorName(source: Source, devices: DeviceStatus[]): Text {
  const status = devices.find(({ id }) => id === source.device);
  // Ports differ only at the end of their paths, which a narrow row would cut off.
  const name = status?.nameWords ?? (status?.name ?? source.device).replace(/^\/.*\//, '');
  const player = playerInLines(source);
  return player > 1 ? words('sensor.ofLines', { name, player }) : name;
}
