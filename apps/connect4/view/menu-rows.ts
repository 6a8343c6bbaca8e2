import { cycle } from '../../kit/maths.ts';
import type { Run } from '../../kit/run.ts';
import type { Text } from '../../kit/text.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Row } from '../../kit/view/module.ts';
import { kitWords } from '../../kit/words.ts';
import { levelLabel, LEVELS } from '../levels.ts';
import { type Event, isScoreAtStake, type State, winnerOf } from '../rules.ts';
import { words } from '../words.ts';
import type { DiscSensors } from './disc-sensors.ts';
import type { HelpControls } from './help.ts';
import type { Seats } from './seats.ts';
import type { ScreenStore } from './view-state.ts';

interface MenuParts {
  run: Run<State, Event>;
  cabinet: Cabinet;
  screen: ScreenStore;
  help: HelpControls;
  seats: Seats;
  sensors: DiscSensors;
}

export function stepLevel(run: Run<State, Event>, step: number): void {
  run.send(`level-${cycle(LEVELS, run.state().level, step)}`);
}

/** Connect 4's rows of the pause and game-over menus, the most useful first. */
export function menuRows(
  menu: 'paused' | 'gameover',
  { run, cabinet, screen, help, seats, sensors }: MenuParts,
): Row<Text>[] {
  const state = run.state();
  const endsRanking = isScoreAtStake(state);
  const hint: Row<Text> = { label: words('hint'), icon: 'bulb', endsRanking, run: () => help.give('hint') };
  const undo: Row<Text> = { label: words('undo'), icon: 'undo', endsRanking, run: () => help.give('undo') };
  const review: Row<Text> = {
    label: words('review'),
    icon: 'eye',
    run: () => screen.setState({ review: 'wanted' }),
  };
  const share: Row<Text> = { label: words('shareControls'), icon: 'joystick', run: () => seats.leave(2) };
  const fix: Row<Text> = { label: words('fixColours'), icon: 'swap', run: sensors.fixColours };
  const coach: Row<Text> = {
    label: words('coach'),
    icon: 'school',
    endsRanking,
    value: kitWords(state.coach ? 'on' : 'off'),
    change: () => run.send('coach'),
  };
  const level: Row<Text> = {
    label: words('level'),
    icon: 'level',
    value: levelLabel(state.level),
    change: (step) => stepLevel(run, step),
  };
  // A menu does not know who chose its row, so players with their own controls undo with `b` alone.
  const offersUndo = help.isAvailable('undo') && !seats.areSeparate();
  const rows =
    menu === 'paused'
      ? [
          offersUndo && undo,
          help.isAvailable('hint') && hint,
          state.againstComputer && level,
          coach,
          seats.areSeparate() && share,
        ]
      : [offersUndo && run.status().score === 0 && undo, winnerOf(state) && !state.coach && review];
  const forbidden = cabinet.forbidsHelp ? [hint, undo, coach, review] : [];
  return [sensors.canFixColours() && fix, ...rows]
    .filter((row) => typeof row === 'object')
    .filter((row) => !forbidden.includes(row));
}
