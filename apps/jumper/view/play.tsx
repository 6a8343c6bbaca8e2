import type { ReactNode } from 'react';
import type { Cabinet, Hint } from '../../kit/view/cabinet.ts';
import type { Play } from '../../kit/view/module.ts';
import { metresOf } from '../climber.ts';
import { isRace, modeOf } from '../rules.ts';
import { toEvent } from '../steering.ts';
import { ghostOf, type JumperRun, racerOf } from './contenders.ts';
import { createWheels } from './controls.ts';
import type { Contender } from './scene.ts';
import { RaceScreen, SoloScreen } from './screens.tsx';

/** Three times a second is as much as a small display on a serial line needs. */
const OUTPUT_EVERY_TICKS = 20;

const hintsFor = (stick: string, tilt: string): Hint[] => [
  { control: 'leftRight', label: stick },
  { control: 'tilt', label: tilt },
];

function screenFor(run: JumperRun, cabinet: Cabinet, racers: readonly Contender[]): ReactNode {
  const mode = modeOf(run.options);
  const [player] = racers;
  if (isRace(run.options) || !player) {
    const openings =
      mode === 'split' ? ['Use the stick', 'Tilt the box'] : ['Player 1, go!', 'Player 2, go!'];
    return <RaceScreen cabinet={cabinet} onTick={run.subscribe} racers={racers} openings={openings} />;
  }
  const ghost = mode === 'ghost' ? ghostOf(run, cabinet.record) : undefined;
  const challenge = ghost ? `Beat ${ghost.tag}!` : 'No ghost yet';
  const opening = mode === 'ghost' ? challenge : 'Hop on a platform!';
  return (
    <SoloScreen cabinet={cabinet} onTick={run.subscribe} player={player} rival={ghost} opening={opening} />
  );
}

export function playJumper(run: JumperRun, cabinet: Cabinet): Play {
  const mode = modeOf(run.options);
  const wheels = createWheels(cabinet, mode);
  // The jumper leans by the live controls, so a push shows on the next frame, before it has moved.
  const racers = wheels.map((wheel, racer) => ({ ...racerOf(run, racer), steering: wheel.position }));
  let ticks = 0;
  let shownHeights = '';

  function showHeights(): void {
    const heights = racers.map((racer) => `${metresOf(racer.climber())} m`);
    if (heights.join() === shownHeights) return;
    shownHeights = heights.join();
    const lines = racers.length > 1 ? heights.map((height, racer) => `P${racer + 1} ${height}`) : heights;
    cabinet.output({ kind: 'text', lines: [...lines, 'Jumper'] });
  }

  function tick(): void {
    const toBeat = cabinet.record?.score ?? Infinity;
    const wasBehind = run.status().score <= toBeat;
    run.send(toEvent(wheels.map((wheel) => wheel.read())));
    if (wasBehind && run.status().score > toBeat) cabinet.celebrate('New record!');
    if (++ticks % OUTPUT_EVERY_TICKS === 0) showHeights();
  }

  const hints = mode === 'split' ? hintsFor('P1', 'P2') : hintsFor('Steer', 'Steer');
  cabinet.setHints(mode === 'race' ? [...hints, { control: 'leftRight', label: 'P2', player: 2 }] : hints);
  showHeights();
  return {
    view: screenFor(run, cabinet, racers),
    press: (control, player) => wheels.forEach((wheel) => wheel.press(control, player)),
    tick,
  };
}
