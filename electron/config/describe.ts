import { type Control, type PlayerNumber, PLAYERS } from '../../firmware-protocol/action.ts';
import { padInputName } from '../ipc/hardware.ts';
import type { PadMapping } from '../ipc/setup.ts';
import type { Config } from './config.ts';
import { resolveBox } from './resolve.ts';
import { snakeCase } from './schema-reader.ts';
import { CONFIGURED_DRIVERS } from './sections.ts';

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

function withFileKeys(section: object): object {
  return Object.fromEntries(Object.entries(section).map(([key, value]) => [snakeCase(key), value]));
}

/** The file over the defaults, under the file's own section and key names. */
export function describeConfig(config: Config): object {
  const { box } = resolveBox(config, null, []);
  /** Players 3 and 4 are shown only where the file speaks of them. */
  const perPlayer = (
    describe: (player: PlayerNumber) => object,
    set: Partial<Record<PlayerNumber, object>>,
  ): object =>
    Object.fromEntries(
      PLAYERS.filter((player) => player <= 2 || Object.keys(set[player] ?? {}).length > 0).map((player) => [
        `player${player}`,
        describe(player),
      ]),
    );
  const drivers = Object.fromEntries(
    CONFIGURED_DRIVERS.map((driver) => {
      const section = config.drivers[driver.id];
      return [driver.id, withFileKeys(driver.describe?.(section, box.pins) ?? section)];
    }),
  );
  return {
    box: { controls: box.controls, tilt_menus: box.tiltMenus },
    display: {
      gpu: config.gpu,
      shell: config.shell,
      screen: config.screen,
      language: config.language ?? 'auto',
      skins: config.skins,
    },
    sound: { output: config.soundOutput },
    keyboard: { layout: box.keyboard.layout },
    event: withFileKeys({ name: null, turnSeconds: null, prizes: {}, ...config.event }),
    ...drivers,
    gpio: {
      ...drivers.gpio,
      ...perPlayer((player) => byControl(box.pins, player, ({ pin }) => pin), config.pins),
    },
    tilt: perPlayer((player) => {
      const { mounting, fullTiltDegrees, deadZoneDegrees } = box.tilt[player];
      return withFileKeys({ ...mounting, fullTiltDegrees, deadZoneDegrees });
    }, config.tilt),
    gamepad: box.pads.flatMap(padSections),
  };
}
