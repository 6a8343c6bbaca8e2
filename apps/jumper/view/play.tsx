import type { ReactNode } from 'react';
import { sayOnLcd } from '../../kit/say.ts';
import type { Text } from '../../kit/text.ts';
import type { Cabinet, Hint } from '../../kit/view/cabinet.ts';
import type { Play } from '../../kit/view/module.ts';
import { kitWords } from '../../kit/words.ts';
import { metresOf } from '../climber.ts';
import { isRace, type JumperMode, modeOf } from '../rules.ts';
import { toEvent } from '../steering.ts';
import { words } from '../words.ts';
import { createSteering, laneAt, OUTPUT_EVERY_TICKS } from './controls.ts';
import { ghostOf, type JumperRun, type Racer, racerOf } from './racers.ts';
import { RaceScreen, SoloScreen } from './screens.tsx';

function hintsFor(mode: JumperMode): Hint<Text>[] {
  const [first, second] = [words('player', { player: 1 }), words('player', { player: 2 })];
  const hints: Hint<Text>[] = [
    { control: 'leftRight', label: mode === 'split' ? first : kitWords('steer') },
    { control: 'tilt', label: mode === 'split' ? second : kitWords('steer') },
  ];
  return mode === 'race' ? [...hints, { control: 'leftRight', label: second, player: 2 }] : hints;
}

function screenFor(run: JumperRun, cabinet: Cabinet, racers: readonly Racer[], ghost?: Racer): ReactNode {
  const mode = modeOf(run.options);
  const [player] = racers;
  if (isRace(run.options) || !player) {
    const openings =
      mode === 'split'
        ? [words('opening.stick'), words('opening.tilt')]
        : [words('opening.race', { player: 1 }), words('opening.race', { player: 2 })];
    return <RaceScreen cabinet={cabinet} onTick={run.subscribe} racers={racers} openings={openings} />;
  }
  const challenge = ghost ? words('opening.ghost', { initials: ghost.tag }) : words('opening.noGhost');
  const opening = mode === 'ghost' ? challenge : words('opening.solo');
  return (
    <SoloScreen cabinet={cabinet} onTick={run.subscribe} player={player} rival={ghost} opening={opening} />
  );
}

export function playJumper(run: JumperRun, cabinet: Cabinet): Play {
  const mode = modeOf(run.options);
  const inputs = createSteering(cabinet, mode);
  // The jumper leans by the live controls, so a push shows on the next frame, before it has moved.
  const racers = inputs.map((input, racer) => ({ ...racerOf(run, racer), steering: input.position }));
  const ghost = mode === 'ghost' ? ghostOf(run, cabinet.record) : undefined;
  let ticks = 0;
  let shownHeights = '';

  function showHeights(): void {
    const heights = racers.map((racer) => metresOf(racer.climber()));
    if (heights.join() === shownHeights) return;
    shownHeights = heights.join();
    const lines = heights.map((metres, racer) =>
      words(racers.length > 1 ? 'display.racer' : 'metres', { player: racer + 1, metres }),
    );
    cabinet.output({ kind: 'text', lines: [...lines, words('title')].map(sayOnLcd) });
  }

  function tick(): void {
    const toBeat = cabinet.record?.score ?? Infinity;
    const wasBehind = run.status().score <= toBeat;
    run.send(toEvent(inputs.map((input) => input.read())));
    if (wasBehind && run.status().score > toBeat)
      cabinet.celebrate(words(ghost ? 'ghostBeaten' : 'newRecord'));
    if (++ticks % OUTPUT_EVERY_TICKS === 0) showHeights();
  }

  cabinet.setHints(hintsFor(mode));
  showHeights();
  return {
    view: screenFor(run, cabinet, racers, ghost),
    press: (control, player) => inputs.forEach((input) => input.press(control, player)),
    isForTwo: inputs.length === 2,
    touchArea: (x) => laneAt(mode, x),
    tick,
  };
}
