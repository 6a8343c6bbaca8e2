import type { PlayerControl } from '../../firmware-protocol/action.ts';
import type { ButtonReading } from '../ipc/devices.ts';
import type { Remap } from '../ipc/setup.ts';

/** The control that a button really is. `part` keeps apart two buttons of one device that work the same control. */
export type Remapper = (
  reading: ButtonReading,
  part?: string,
) => PlayerControl & { device: string; part: string };

/** Corrects the buttons of a controller that is wired wrongly, as the wizard learned them. */
export function createRemapper(remaps: () => readonly Remap[]): Remapper {
  // A release goes where its press went, so that new remaps cannot leave a control stuck.
  const pressedAs = new Map<string, PlayerControl>();

  return ({ device, sensor, player, control, pressed }, part) => {
    const remap = remaps().find((one) => one.sensor === sensor && one.from === control);
    const key = JSON.stringify([sensor ?? player, part, control]);
    const target = pressedAs.get(key) ?? remap?.to ?? { player, control };
    if (pressed) pressedAs.set(key, target);
    else pressedAs.delete(key);
    return { ...target, device, part: key };
  };
}
