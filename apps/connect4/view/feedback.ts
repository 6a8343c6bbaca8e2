import type { Run } from '../../kit/run.ts';
import { sayOnLcd } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { CELLS, COLUMNS, heightOf, landings, winningLines } from '../board.ts';
import { levelName } from '../levels.ts';
import { type Event, isPersonsTurn, moverOf, type State, winnerOf } from '../rules.ts';
import { words } from '../words.ts';
import { turnText } from './messages.ts';
import { DROP_SOUNDS, SOUNDS } from './sounds.ts';
import type { ScreenState, ScreenStore } from './view-state.ts';

/** What only the screen would show: where the disc hangs, or what a second press would do. */
function standInLines(state: State, { aim, hint, confirming }: ScreenState): string[] {
  if (confirming) return sayOnLcd(words(`display.confirm.${confirming}`)).split('\n');
  if (!isPersonsTurn(state)) return [];
  const advice = typeof hint === 'number' ? sayOnLcd(words('tryColumn', { column: hint })) : '';
  return [advice, COLUMNS.join(' ').replace(new RegExp(` ?${aim} ?`), `[${aim}]`)];
}

function showOnBox(state: State, screen: ScreenState, cabinet: Cabinet): void {
  const prompt = screen.boardPrompt;
  const { position } = state;
  const landed = landings(position);
  const cells = new Array<number>(CELLS).fill(0);
  for (const [index, cell] of landed.entries()) cells[cell] = moverOf(state, index);
  const flashing = prompt === 'unseenRed' ? landed.slice(-1) : [...new Set(winningLines(position).flat())];
  const title = state.againstComputer ? levelName(state.level) : words('twoPlayers');
  const lines = prompt
    ? sayOnLcd(words(`display.${prompt}`, { column: position.slice(-1) })).split('\n')
    : [
        ...[title, turnText(state)].map(sayOnLcd),
        ...(cabinet.hasNoScreen ? standInLines(state, screen) : []),
      ];
  cabinet.output({ kind: 'board', cells: cells.join(''), winning: flashing });
  cabinet.output({ kind: 'text', lines });
}

function playSounds(before: State, state: State, cabinet: Cabinet): void {
  const { position } = state;
  if (position.length < before.position.length) cabinet.sound(SOUNDS.undo);
  if (position.length > before.position.length) {
    cabinet.sound(DROP_SOUNDS[heightOf(position, Number(position.at(-1))) - 1] ?? []);
  }
  if (state.level !== before.level) cabinet.sound(SOUNDS.level);
  const winner = winnerOf(state);
  if (winner === 1 || (winner && !state.againstComputer)) cabinet.sound(SOUNDS.four);
}

/** Follows the game with sound, and on the box's own display and LED board. Returns the way to stop. */
export function giveFeedback(run: Run<State, Event>, screen: ScreenStore, cabinet: Cabinet): () => void {
  const show = (): void => showOnBox(run.state(), screen.getState(), cabinet);
  const stops = [
    run.subscribe(() => {
      playSounds(run.previous(), run.state(), cabinet);
      show();
    }),
    screen.subscribe(({ boardPrompt, paused }, before) => {
      const isNewPrompt = boardPrompt !== before.boardPrompt;
      if (isNewPrompt && boardPrompt === 'unseenRed') cabinet.sound(SOUNDS.ask);
      if (isNewPrompt || (cabinet.hasNoScreen && !paused)) show();
    }),
  ];
  show();
  return () => {
    for (const stop of stops) stop();
  };
}
