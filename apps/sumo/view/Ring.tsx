import { type PointerEvent, type ReactNode, useEffect, useMemo } from 'react';
import type { Run } from '../../kit/run.ts';
import { say } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { Canvas } from '../../kit/view/canvas.tsx';
import { useRunData } from '../../kit/view/use-run.ts';
import type { SumoState } from '../state.ts';
import { words } from '../words.ts';
import type { Announcement } from './announcements.ts';
import type { Fingers } from './fingers.ts';
import { createScene, type Feed } from './scene.ts';

interface RingProps {
  run: Run<SumoState>;
  cabinet: Cabinet;
  /** What is being said. A demo has neither this nor fingers. */
  announcement?(): Announcement;
  fingers?: Fingers;
}

const FILL = { width: '100%', height: '100%' };
/** If no frames are being drawn, older ticks' effects are dropped. */
const MOST_UNSHOWN_TICKS = 8;

/** For tests and scripts, which cannot read a canvas. */
function dataOf({ phase, mode, seats, round }: SumoState): DOMStringMap {
  let players = '';
  for (let seat = 0; seat < seats.length; seat++) if (seats[seat]?.rival === null) players += seat + 1;
  // Each player's number, then the way that they steer, then whether their dash is recharging.
  let steering = '';
  for (const { rival, seat, steer, timers } of round.marbles) {
    if (rival === null)
      steering += ` ${seat + 1}:${Math.sign(steer.x)},${Math.sign(0 - steer.y)}${timers.recharge > 0 ? '!' : ''}`;
  }
  return { phase, mode, players, steering: steering.slice(1) };
}

export function Ring({ run, cabinet, announcement, fingers }: RingProps): ReactNode {
  const feed = useMemo((): Feed => ({ ticks: [], announcement }), [announcement]);
  const painter = useMemo(() => createScene(run, feed, cabinet.reducedMotion), [run, feed, cabinet]);
  useEffect(
    () =>
      run.subscribe(() => {
        if (feed.ticks.push([run.previous(), run.state()]) > MOST_UNSHOWN_TICKS) feed.ticks.shift();
      }),
    [run, feed],
  );
  const lift = ({ pointerId, timeStamp }: PointerEvent): void => fingers?.up(pointerId, timeStamp);
  return (
    <div
      className="sumo-ring"
      style={FILL}
      ref={useRunData(run, dataOf)}
      onPointerDown={({ pointerId, timeStamp }) => fingers?.down(pointerId, timeStamp)}
      onPointerUp={lift}
      onPointerCancel={({ pointerId }) => fingers?.up(pointerId, Infinity)}
    >
      <Canvas cabinet={cabinet} painter={painter} label={say(words('field'))} scalable />
    </div>
  );
}
