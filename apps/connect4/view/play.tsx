import type { Control, Player } from '../../../firmware-protocol/action.ts';
import { cycle } from '../../kit/maths.ts';
import type { Run } from '../../kit/run.ts';
import type { Text } from '../../kit/text.ts';
import type { Cabinet, Hint } from '../../kit/view/cabinet.ts';
import { keepUp, lagBehind } from '../../kit/view/lagging.ts';
import type { Play } from '../../kit/view/module.ts';
import { COLUMNS, isWon } from '../board.ts';
import { type Event, isPersonsTurn, moverOf, type State, turnOf } from '../rules.ts';
import { Connect4Screen } from './Connect4Screen.tsx';
import { followDiscSensors } from './disc-sensors.ts';
import { giveFeedback } from './feedback.ts';
import { createHelpControls } from './help.ts';
import { hintsFor } from './hints.ts';
import { menuRows, stepLevel } from './menu-rows.ts';
import { runAi } from './run-ai.ts';
import { createSeats } from './seats.ts';
import { SOUNDS } from './sounds.ts';
import { createScreenStore, NO_ADVICE } from './view-state.ts';

export function play(run: Run<State, Event>, cabinet: Cabinet): Play {
  const screen = createScreenStore();
  const view = keepUp(() => ({ ...screen.getState(), state: run.state() }));
  const coaching = lagBehind(view.store.getState);
  const help = createHelpControls(run, screen, cabinet);
  const seats = createSeats(run);
  const sensors = followDiscSensors(run, screen, dropIn);
  let hints: readonly Hint<Text>[] | undefined;

  function redraw(): void {
    const wanted = hintsFor(run.state(), screen.getState(), cabinet.forbidsHelp);
    if (hints !== wanted) cabinet.setHints((hints = wanted));
    view.refresh();
    coaching.refresh();
  }

  function aimAt(aim: number): void {
    help.dismiss();
    screen.setState({ aim });
  }

  function dropIn(column: number): void {
    aimAt(column);
    if (!isPersonsTurn(run.state()) || !run.send(`${column}`)) cabinet.sound(SOUNDS.refused);
  }

  function forgetAdvice(): void {
    const { position, coach } = run.state();
    if (position === run.previous().position) return;
    screen.setState({ ...NO_ADVICE, review: coach && isWon(position) ? 'wanted' : undefined });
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
    const { aim, boardPrompt } = screen.getState();
    // A game for two has no level, which frees that button for fixing colours.
    if (control === 'difficulty')
      return run.state().againstComputer ? stepLevel(run, 1) : sensors.fixColours();
    if (boardPrompt === 'fixing' && control === 'up') return sensors.fixColours();
    if (boardPrompt === 'fixing' && control === 'b') return sensors.cancelFix();
    if (cabinet.forbidsHelp && ['b', 'up', 'ai'].includes(control)) return;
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

  redraw();
  const stops = [
    help.dismiss,
    sensors.stop,
    run.subscribe(forgetAdvice),
    run.subscribe(redraw),
    screen.subscribe(redraw),
    giveFeedback(run, screen, cabinet),
    runAi(run, screen, cabinet),
  ];

  return {
    view: (
      <Connect4Screen
        run={run}
        cabinet={cabinet}
        store={view.store}
        coaching={coaching.store}
        aim={() => screen.getState().aim}
        aimAt={aimAt}
        dropIn={dropIn}
      />
    ),
    press,
    rows: (menu) => menuRows(menu, { run, cabinet, screen, help, seats, sensors }),
    controllerEvent: sensors.hear,
    isForTwo: !run.state().againstComputer,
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
