import type { Control, Player } from '../../../firmware-protocol/action.ts';
import { cycle } from '../../kit/maths.ts';
import type { Run } from '../../kit/run.ts';
import type { Text } from '../../kit/text.ts';
import type { Cabinet, Hint } from '../../kit/view/cabinet.ts';
import { lagBehind } from '../../kit/view/lagging.ts';
import type { Play } from '../../kit/view/module.ts';
import { COLUMNS, isWon } from '../board.ts';
import {
  type Event,
  isComputersTurn,
  isPersonsTurn,
  isScoreAtStake,
  moverOf,
  type State,
  turnOf,
} from '../rules.ts';
import { words } from '../words.ts';
import { Connect4Screen } from './Connect4Screen.tsx';
import { giveFeedback } from './feedback.ts';
import { createHelpControls } from './help.ts';
import { menuRows, stepLevel } from './menu-rows.ts';
import { runAi } from './run-ai.ts';
import { createSeats } from './seats.ts';
import { SOUNDS } from './sounds.ts';
import { createScreenStore, NO_ADVICE } from './view-state.ts';

/** While help would cost the score, only the pause menu offers it, where there is room to say so. */
const SCORING_HINTS: Hint<Text>[] = [
  { control: 'leftRight', label: words('aim') },
  { control: 'a', label: words('drop') },
];
const ALL_HINTS: Hint<Text>[] = [
  ...SCORING_HINTS,
  { control: 'up', label: words('hint') },
  { control: 'b', label: words('undo') },
];

export function play(run: Run<State, Event>, cabinet: Cabinet): Play {
  const screen = createScreenStore();
  const view = lagBehind(() => ({ ...screen.getState(), state: run.state() }));
  const help = createHelpControls(run, screen, cabinet);
  const seats = createSeats(run);
  /** A real disc cannot be refused, so those that fall while the computer thinks wait their turn. */
  let earlyColumns: number[] = [];

  const showHints = (): void => cabinet.setHints(isScoreAtStake(run.state()) ? SCORING_HINTS : ALL_HINTS);

  function aimAt(aim: number): void {
    help.dismiss();
    screen.setState({ aim });
  }

  function dropIn(column: number): void {
    aimAt(column);
    if (!isPersonsTurn(run.state()) || !run.send(`${column}`)) cabinet.sound(SOUNDS.refused);
  }

  function playEarlyDisc(): void {
    const column = isComputersTurn(run.state()) ? undefined : earlyColumns.shift();
    if (column === undefined) return;
    dropIn(column);
    // A refused disc makes no event, so nothing else would play the next one.
    queueMicrotask(playEarlyDisc);
  }

  function onEvent(): void {
    const { position, coach, helped } = run.state();
    const before = run.previous();
    if (helped !== before.helped) showHints();
    if (position === before.position) return;
    screen.setState({ ...NO_ADVICE, review: coach && isWon(position) ? 'wanted' : undefined });
    if (position.length < before.position.length) earlyColumns = [];
    // The next disc waits until every listener has heard of this move.
    queueMicrotask(playEarlyDisc);
  }

  function undoOwnMove(player: Player): void {
    const state = run.state();
    const isOthers =
      state.position !== '' && !seats.mayActFor(player, moverOf(state, state.position.length - 1));
    if (!isOthers) return help.ask('undo');
    cabinet.sound(SOUNDS.refused);
    screen.setState({ undoRefused: true });
  }

  function press(control: Control, player: Player): void {
    const turn = turnOf(run.state());
    const { aim } = screen.getState();
    if (control === 'difficulty') return stepLevel(run, 1);
    if (control === 'b') return undoOwnMove(player);
    if (!seats.mayActFor(player, turn)) return;
    if (control === 'up' || control === 'ai') help.ask('hint');
    else if (control === 'a') {
      if (player === turn) seats.take(player);
      dropIn(aim);
    } else if (control === 'left' || control === 'right') {
      aimAt(cycle(COLUMNS, aim, control === 'left' ? -1 : 1));
      cabinet.sound(SOUNDS.aim);
    }
  }

  showHints();
  const stops = [
    help.dismiss,
    run.subscribe(onEvent),
    run.subscribe(view.refresh),
    screen.subscribe(view.refresh),
    giveFeedback(run, cabinet),
    runAi(run, screen, cabinet),
  ];

  return {
    view: (
      <Connect4Screen
        run={run}
        cabinet={cabinet}
        store={view.store}
        aim={() => screen.getState().aim}
        aimAt={aimAt}
        dropIn={dropIn}
      />
    ),
    press,
    rows: (menu) => menuRows(menu, { run, screen, help, seats }),
    controllerEvent({ column }) {
      earlyColumns.push(column);
      playEarlyDisc();
    },
    playerLeft: seats.leave,
    key(key, pressed) {
      const isColumn = /^[1-7]$/.test(key) && !screen.getState().paused;
      if (isColumn && pressed) dropIn(Number(key));
      return isColumn;
    },
    options() {
      const { level, coach } = run.state();
      return { ...run.options, level, coach: coach ? 'on' : 'off', seats: seats.asOption() };
    },
    setPaused(paused) {
      help.dismiss();
      screen.setState({ paused });
    },
    dispose() {
      for (const stop of stops) stop();
    },
  };
}
