import { type ReactNode, useEffect, useMemo } from 'react';
import type { Run } from '../../kit/run.ts';
import { say } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { Canvas } from '../../kit/view/canvas.tsx';
import { words } from '../words.ts';
import { effectOf } from './effects.ts';
import type { Racer } from './racers.ts';
import { createScene } from './scene.ts';

export interface FieldProps {
  cabinet: Cabinet;
  /** Calls back after every tick. */
  onTick: Run['subscribe'];
  player: Racer;
  rival?: Racer | undefined;
}

/** One racer's view of the course, with its sounds. */
export function Field({ cabinet, onTick, player, rival }: FieldProps): ReactNode {
  const scene = useMemo(() => createScene(cabinet, player, rival), [cabinet, player, rival]);

  useEffect(
    () =>
      onTick(() => {
        const climber = player.climber();
        const effect = effectOf(player.previous(), climber);
        if (effect) cabinet.sound(effect.sound);
        if (effect?.burst) scene.burst(climber.x, climber.y, effect.burst);
      }),
    [cabinet, onTick, scene, player],
  );

  const label = say(words('field', { name: player.character.name }));
  return <Canvas cabinet={cabinet} painter={scene.painter} label={label} scalable />;
}
