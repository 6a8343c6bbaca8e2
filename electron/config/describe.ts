import type { Control, PlayerNumber } from '../../firmware-protocol/action.ts';
import { padInputName } from '../ipc/hardware.ts';
import type { PadMapping } from '../ipc/setup.ts';
import type { Config } from './config.ts';
import { resolveBox } from './resolve.ts';

const PLAYERS = [1, 2] as const;

/** One player's bindings by control: a lone value, or a list where a control has several. */
function byControl<B extends { control: Control; player: PlayerNumber }>(
  bindings: B[],
  player: PlayerNumber,
  describe: (binding: B) => string | number,
): object {
  const own = bindings.filter((binding) => binding.player === player);
  return Object.fromEntries(
    own.map(({ control }) => {
      const values = own.filter((binding) => binding.control === control).map(describe);
      return [control, values.length === 1 ? values[0] : values];
    }),
  );
}

function padSections({ name, nth, bindings }: PadMapping): object[] {
  return PLAYERS.filter((player) => bindings.some((binding) => binding.player === player)).map((player) => ({
    ...(name && { name }),
    ...(nth !== null && { nth }),
    player,
    ...byControl(bindings, player, ({ input }) => padInputName(input)),
  }));
}

/** The file over the defaults, under the file's own section and key names. */
export function describeConfig(config: Config): object {
  const { box, bridge } = resolveBox(config, null, []);
  const { serial, gpio, sensor } = bridge;
  const perPlayer = (describe: (player: PlayerNumber) => object): object =>
    Object.fromEntries(PLAYERS.map((player) => [`player${player}`, describe(player)]));
  return {
    box: { controls: box.controls, tilt_menus: box.tiltMenus },
    display: { gpu: config.gpu, skins: config.skins },
    keyboard: { layout: box.keyboard.layout },
    serial: { ports: serial.ports, scan: serial.scan, usb_ids: serial.usbIds, ignore: serial.ignore },
    gpio: {
      enabled: gpio.enabled,
      chip: gpio.chip,
      debounce_ms: gpio.debounceMs,
      use_uart_pins: config.gpio.useUartPins,
      ...perPlayer((player) => byControl(gpio.pins, player, ({ pin }) => pin)),
    },
    sensor: {
      enabled: sensor.enabled,
      bus: sensor.bus,
      address: sensor.address === 'auto' ? 'auto' : `0x${sensor.address.toString(16)}`,
      int_pin: sensor.intPin,
      player: sensor.player,
    },
    tilt: perPlayer((player) => ({
      ...box.tilt[player].mounting,
      full_tilt_degrees: box.tilt[player].fullTiltDegrees,
      dead_zone_degrees: box.tilt[player].deadZoneDegrees,
    })),
    gamepad: box.pads.flatMap(padSections),
  };
}
