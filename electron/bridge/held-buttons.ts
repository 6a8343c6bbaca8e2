import type { Action, PlayerControl } from '../../firmware-protocol/action.ts';

interface Hold extends PlayerControl {
  device: string;
  part?: string;
  sensor?: string;
}

export interface HeldButtons {
  set(hold: Hold, pressed: boolean): void;
  release(which: (hold: Hold) => boolean): void;
}

/**
 * Merges the buttons of every source: a control is down until its last holder lets go. Every press counts,
 * even of a control that is already down, so a stuck switch or a forgotten release blocks nobody.
 */
export function createHeldButtons(emit: (action: Action) => void): HeldButtons {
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
    release(which) {
      for (const hold of holds.values()) if (which(hold)) set(hold, false);
    },
  };
}
