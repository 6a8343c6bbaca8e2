import type { Player } from '../../../firmware-protocol/action.ts';
import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { CELLS, heightOf, isFinished, landings, winningLines } from '../board.ts';
import { levelName } from '../levels.ts';
import { COLOUR_NAMES, connect4, type Event, moverOf, type State, turnOf, winnerOf } from '../rules.ts';
import { dropSound, SOUNDS } from './sounds.ts';

export function nameOf(state: State, player: Player): string {
  if (!state.againstComputer) return COLOUR_NAMES[player];
  return player === 1 ? 'You' : 'Computer';
}

export function turnWords(state: State): string {
  if (isFinished(state.position)) return connect4.status(state).outcome ?? '';
  if (!state.againstComputer) return `${COLOUR_NAMES[turnOf(state)]}'s turn`;
  return turnOf(state) === 1 ? 'Your turn' : 'Thinking...';
}

function showOnBox(state: State, cabinet: Cabinet): void {
  const cells = new Array<number>(CELLS).fill(0);
  for (const [index, cell] of landings(state.position).entries()) cells[cell] = moverOf(state, index);
  const winning = [...new Set(winningLines(state.position).flat())];
  const title = state.againstComputer ? levelName(state.level) : '2 players';
  cabinet.output({ kind: 'board', cells: cells.join(''), winning });
  cabinet.output({ kind: 'text', lines: [title, turnWords(state)] });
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

/** Follows the game with sound, and on the box's own display and LED board. Returns how to stop. */
export function announce(run: Run<State, Event>, cabinet: Cabinet): () => void {
  showOnBox(run.state(), cabinet);
  return run.subscribe(() => {
    playSounds(run.previous(), run.state(), cabinet);
    showOnBox(run.state(), cabinet);
  });
}
