import type { Control, Player } from '../../../firmware-protocol/action.ts';
import { cycle } from '../../kit/maths.ts';
import type { Run } from '../../kit/run.ts';
import type { Cabinet, Hint } from '../../kit/view/cabinet.ts';
import { lagBehind } from '../../kit/view/lagging.ts';
import type { Play, Row } from '../../kit/view/module.ts';
import { COLUMNS, isWon } from '../board.ts';
import { LEVELS, levelLabel } from '../levels.ts';
import { type Event, isComputersTurn, isPersonsTurn, type State, turnOf, winnerOf } from '../rules.ts';
import { announce } from './announce.ts';
import { createHelper } from './help.ts';
import { createScreenStore, NO_ADVICE } from './screen-state.ts';
import { SOUNDS } from './sounds.ts';
import { Table } from './Table.tsx';
import { startThinking } from './thinking.ts';

const HINTS: Hint[] = [
  { control: 'leftRight', label: 'Aim' },
  { control: 'a', label: 'Drop' },
  { control: 'up', label: 'Hint' },
  { control: 'b', label: 'Undo' },
];

export function play(run: Run<State, Event>, cabinet: Cabinet): Play {
  const screen = createScreenStore();
  const words = lagBehind(() => ({ ...screen.getState(), state: run.state() }));
  const helper = createHelper(run, screen, cabinet);
  /** A real disc cannot be refused, so those that fall while the computer thinks wait their turn. */
  let earlyColumns: number[] = [];
  /** Two people share player 1's controls until red drops a disc with its own. */
  let redHasControls = false;

  const aimAt = (aim: number): void => screen.setState({ aim, confirming: undefined });

  function dropIn(column: number): void {
    aimAt(column);
    if (!isPersonsTurn(run.state()) || !run.send(`${column}`)) cabinet.sound(SOUNDS.refused);
  }

  function playEarlyDisc(): void {
    const column = isComputersTurn(run.state()) ? undefined : earlyColumns.shift();
    if (column === undefined) return;
    dropIn(column);
    // A refused disc makes no event, which is what would play the next.
    queueMicrotask(playEarlyDisc);
  }

  function onEvent(): void {
    const { position, coach } = run.state();
    const before = run.previous().position;
    if (position === before) return;
    screen.setState({ ...NO_ADVICE, review: coach && isWon(position) ? 'wanted' : undefined });
    if (position.length < before.length) earlyColumns = [];
    // Once every listener has heard of this move.
    queueMicrotask(playEarlyDisc);
  }

  function stepLevel(step: number): void {
    run.send(`level-${cycle(LEVELS, run.state().level, step)}`);
  }

  function press(control: Control, player: Player): void {
    const state = run.state();
    const { aim } = screen.getState();
    const isOutOfTurn =
      !state.againstComputer && (redHasControls || player === 2) && player !== turnOf(state);
    if (control === 'difficulty') return stepLevel(1);
    if (control === 'b') return helper.ask('undo');
    if (isOutOfTurn) return;
    if (control === 'up') helper.ask('hint');
    else if (control === 'ai') helper.give('hint');
    else if (control === 'a') {
      redHasControls ||= player === 2;
      dropIn(aim);
    } else if (control === 'left' || control === 'right') {
      aimAt(cycle(COLUMNS, aim, control === 'left' ? -1 : 1));
      cabinet.sound(SOUNDS.aim);
    }
  }

  function rows(menu: 'paused' | 'gameover'): Row[] {
    const state = run.state();
    const cost = state.againstComputer && !state.helped ? ' (no score)' : '';
    const hint: Row = { label: `Hint${cost}`, run: () => helper.give('hint') };
    const undo: Row = { label: `Undo${cost}`, run: () => helper.give('undo') };
    const review: Row = { label: 'What lost it?', run: () => screen.setState({ review: 'wanted' }) };
    const coach: Row = {
      label: `Coach${cost}`,
      value: state.coach ? 'On' : 'Off',
      change: () => run.send('coach'),
    };
    const level: Row = { label: 'Level', value: levelLabel(state.level), change: stepLevel };
    const shown =
      menu === 'paused'
        ? [
            helper.isAvailable('hint') && hint,
            helper.isAvailable('undo') && undo,
            coach,
            state.againstComputer && level,
          ]
        : [run.status().score === 0 && { ...undo, label: 'Undo' }, winnerOf(state) && !state.coach && review];
    return shown.filter((row) => typeof row === 'object');
  }

  cabinet.setHints(HINTS);
  const stops = [
    run.subscribe(onEvent),
    run.subscribe(words.refresh),
    screen.subscribe(words.refresh),
    announce(run, cabinet),
    startThinking(run, screen, cabinet),
  ];

  return {
    view: (
      <Table
        run={run}
        cabinet={cabinet}
        scene={words.store}
        aim={() => screen.getState().aim}
        aimAt={aimAt}
        dropIn={dropIn}
      />
    ),
    press,
    rows,
    column(column) {
      earlyColumns.push(column);
      playEarlyDisc();
    },
    key(key, pressed) {
      const isColumn = /^[1-7]$/.test(key) && !screen.getState().paused;
      if (isColumn && pressed) dropIn(Number(key));
      return isColumn;
    },
    options: () => ({ ...run.options, level: run.state().level, coach: run.state().coach ? 'on' : 'off' }),
    setPaused: (paused) => screen.setState({ paused }),
    dispose() {
      for (const stop of stops) stop();
    },
  };
}
