// Follows a physical board. Its sensors tell a disc's column but not its colour, so after one missed disc the
// next would go to the wrong side. A finger in the top of a column counts as a disc, which is how players mend that.
import type { ControllerEvent } from '../../../firmware-protocol/action.ts';
import type { Run } from '../../kit/run.ts';
import { type Event, isComputersTurn, isPersonsTurn, type State } from '../rules.ts';
import type { ScreenStore } from './view-state.ts';

/** A turn that lasts this long may be one whose disc was missed. */
const REMIND_AFTER_MS = 10_000;
/** A fix that nobody finishes is called off, so that it cannot spoil the next real disc. */
const FIX_TIMEOUT_MS = 30_000;

export interface DiscSensors {
  hear(event: ControllerEvent): void;
  /** True in a game for two on a physical board. Against the computer, only one colour is ever sensed. */
  canFixColours(): boolean;
  /** Takes back one more disc. They all return, with their colours swapped, after the next disc: the missed one. */
  fixColours(): void;
  /** Returns the discs that were taken back, as they were. */
  cancelFix(): void;
  stop(): void;
}

export function followDiscSensors(
  run: Run<State, Event>,
  screen: ScreenStore,
  dropIn: (column: number) => void,
): DiscSensors {
  /** A real disc cannot be refused, so those that fall while the computer thinks wait their turn. */
  let waiting: number[] = [];
  let takenBack: number[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function playNext(): void {
    const column = isComputersTurn(run.state()) ? undefined : waiting.shift();
    if (column === undefined) return;
    dropIn(column);
    // A refused disc makes no event, so nothing else would play the next one.
    queueMicrotask(playNext);
  }

  function startTurn(): void {
    clearTimeout(timer);
    screen.setState({ boardPrompt: undefined });
    if (screen.getState().hasSensors && isPersonsTurn(run.state()))
      timer = setTimeout(() => screen.setState({ boardPrompt: 'reminder' }), REMIND_AFTER_MS);
  }

  function onEvent(): void {
    const added = run.state().position.length - run.previous().position.length;
    if (added === 0) return;
    waiting = added > 0 ? [...takenBack, ...waiting] : [];
    takenBack = [];
    startTurn();
    // The next disc waits until every listener has heard of this move.
    queueMicrotask(playNext);
  }

  function onComputersDisc(column: number, seen: boolean): void {
    const state = run.state();
    const isLatestMove =
      state.againstComputer && isPersonsTurn(state) && state.position.endsWith(`${column}`);
    if (!isLatestMove) return;
    if (seen) {
      screen.setState({ hasSensors: true });
      return startTurn();
    }
    // A dropper with no sensors never sees its discs. That shows once the player has moved without them.
    if (state.started && !screen.getState().hasSensors) return;
    clearTimeout(timer);
    screen.setState({ boardPrompt: 'unseenRed' });
  }

  function cancelFix(): void {
    waiting = takenBack;
    takenBack = [];
    playNext();
  }

  function canFixColours(): boolean {
    const { againstComputer, position } = run.state();
    return screen.getState().hasSensors && !againstComputer && position !== '';
  }

  const unsubscribe = run.subscribe(onEvent);
  return {
    cancelFix,
    canFixColours,
    hear(event) {
      if (event.type === 'dropped') return onComputersDisc(event.column, event.seen);
      screen.setState({ hasSensors: true });
      waiting.push(event.column);
      playNext();
    },
    fixColours() {
      if (!canFixColours()) return;
      const discs = [Number(run.state().position.at(-1)), ...takenBack];
      run.send('undo');
      takenBack = discs;
      clearTimeout(timer);
      timer = setTimeout(cancelFix, FIX_TIMEOUT_MS);
      screen.setState({ boardPrompt: 'fixing' });
    },
    stop() {
      unsubscribe();
      clearTimeout(timer);
    },
  };
}
