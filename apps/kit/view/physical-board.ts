import { EMPTY_BOARD } from '../../../firmware-protocol/output.ts';
import type { PlayerNumber } from '../../../firmware-protocol/action.ts';
import type { Cabinet } from './cabinet.ts';
import type { Play } from './module.ts';

/** Starts a game's play so that its `column` hears that event, and a physical board that it lit is cleared after it. */
export function withPhysicalBoard<Who extends PlayerNumber>(
  cabinet: Cabinet,
  start: (cabinet: Cabinet) => Play<Who>,
): Pick<Play<Who>, 'controllerEvent' | 'dispose'> & { play: Play<Who> } {
  let isLit = false;
  const play = start({
    ...cabinet,
    output(output) {
      isLit ||= output.kind === 'board';
      cabinet.output(output);
    },
  });
  const hearsEvents = play.controllerEvent !== undefined || play.column !== undefined;
  return {
    play,
    controllerEvent: hearsEvents
      ? (event) => {
          if (play.controllerEvent) play.controllerEvent(event);
          else if (event.type === 'column') play.column?.(event.column);
        }
      : undefined,
    dispose() {
      // The game goes first, since it may light the board once more as it stops.
      play.dispose?.();
      if (isLit) cabinet.output(EMPTY_BOARD);
    },
  };
}
