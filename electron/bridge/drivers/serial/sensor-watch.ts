// Notices a controller that says it has no sensor.
import type { ControllerMessage } from '../../../../firmware-protocol/codec.ts';
import { isNoReading } from './units.ts';

/** A sensor that only blinked has been set up again by then. */
const PATIENCE_MS = 1500;

export interface SensorWatch {
  read(message: ControllerMessage): void;
  isMissing(): boolean;
  reset(): void;
}

/** Calls back when `isMissing` changes, except by a reset. */
export function watchSensors(onChange: () => void): SensorWatch {
  /** By the player that the lines name, if any. */
  const lost = new Map<number | undefined, { timer: NodeJS.Timeout; isOverdue: boolean }>();

  function lose(player: number | undefined): void {
    const loss = { isOverdue: false, timer: setTimeout(() => onOverdue(), PATIENCE_MS) };
    function onOverdue(): void {
      loss.isOverdue = true;
      onChange();
    }
    lost.set(player, loss);
  }

  return {
    read(message) {
      if (message.type !== 'acceleration') return;
      const { player, x, y, z } = message;
      const loss = lost.get(player);
      if (isNoReading([x, y, z])) return loss ? undefined : lose(player);
      clearTimeout(loss?.timer);
      lost.delete(player);
      if (loss?.isOverdue) onChange();
    },
    isMissing: () => [...lost.values()].some(({ isOverdue }) => isOverdue),
    reset() {
      for (const { timer } of lost.values()) clearTimeout(timer);
      lost.clear();
    },
  };
}
