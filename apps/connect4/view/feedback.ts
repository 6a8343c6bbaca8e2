import { EMPTY_BOARD } from '../../../firmware-protocol/output.ts';
import type { Run } from '../../kit/run.ts';
import { say } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { CELLS, heightOf, landings, winningLines } from '../board.ts';
import { levelName } from '../levels.ts';
import { type Event, moverOf, type State, winnerOf } from '../rules.ts';
import { words } from '../words.ts';
import { turnText } from './messages.ts';
import { dropSound, SOUNDS } from './sounds.ts';

function showOnBox(state: State, cabinet: Cabinet): void {
  const cells = new Array<number>(CELLS).fill(0);
  for (const [index, cell] of landings(state.position).entries()) cells[cell] = moverOf(state, index);
  const winning = [...new Set(winningLines(state.position).flat())];
  const title = state.againstComputer ? levelName(state.level) : words('twoPlayers');
  cabinet.output({ kind: 'board', cells: cells.join(''), winning });
  cabinet.output({ kind: 'text', lines: [title, turnText(state)].map(say) });
}

function playSounds(before: State, state: State, cabinet: Cabinet): void {
  const { position } = state;
  if (position.length < before.position.length) cabinet.sound(SOUNDS.undo);
  if (position.length > before.position.length) {
    cabinet.sound(dropSound(heightOf(position, Number(position.at(-1)))));
  }
  if (state.level !== before.level) cabinet.sound(SOUNDS.level);
  const winner = winnerOf(state);
  if (winner === 1 || (winner && !state.againstComputer)) cabinet.sound(SOUNDS.four);
}

/** Follows the game with sound, and on the box's own display and LED board. Stopping it clears the LEDs. */
export function giveFeedback(run: Run<State, Event>, cabinet: Cabinet): () => void {
  showOnBox(run.state(), cabinet);
  const unsubscribe = run.subscribe(() => {
    playSounds(run.previous(), run.state(), cabinet);
    showOnBox(run.state(), cabinet);
  });
  return () => {
    unsubscribe();
    cabinet.output(EMPTY_BOARD);
  };
}
