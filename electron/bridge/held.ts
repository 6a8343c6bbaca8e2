import type { Action } from '../../firmware-protocol/action.ts';
import type { PlayerControl } from './source.ts';

interface Hold extends PlayerControl {
  device: string;
  part?: string;
}

export interface Held {
  set(hold: Hold, pressed: boolean): void;
  releaseAll(device: string): void;
}

/**
 * Merges the buttons of every source: a control is down until its last holder lets go. Every press counts,
 * even of a control that is already down, so a stuck switch or a forgotten release blocks nobody.
 */
export function createHeld(emit: (action: Action) => void): Held {
  const holds = new Map<string, Hold>();

  function set(hold: Hold, pressed: boolean): void {
    const { device, part, player, control } = hold;
    const key = JSON.stringify([device, part, player, control]);
    const isDown = (): boolean =>
      [...holds.values()].some((h) => h.player === player && h.control === control);
    const report = (down: boolean): void => emit({ type: 'button', player, control, pressed: down });
    if (pressed) {
      if (isDown()) report(false);
      holds.set(key, hold);
      report(true);
    } else if (holds.delete(key) && !isDown()) report(false);
  }

  return {
    set,
    releaseAll(device) {
      for (const hold of holds.values()) if (hold.device === device) set(hold, false);
    },
  };
}
