import { type ReactNode, useEffect, useMemo } from 'react';
import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { Canvas } from '../../kit/view/canvas.tsx';
import { createParticles } from '../../kit/view/particles.ts';
import { effectOf } from './effects.ts';
import { type Contender, createScene } from './scene.ts';

export interface FieldProps {
  cabinet: Cabinet;
  /** Calls back after every tick. */
  onTick: Run['subscribe'];
  player: Contender;
  rival?: Contender | undefined;
}

const MAX_PARTICLES = 96;

/** One racer's view of the course, with its sounds. */
export function Field({ cabinet, onTick, player, rival }: FieldProps): ReactNode {
  const particles = useMemo(() => createParticles(MAX_PARTICLES), []);
  const painter = useMemo(
    () => createScene(cabinet, particles, player, rival),
    [cabinet, particles, player, rival],
  );

  useEffect(
    () =>
      onTick(() => {
        const climber = player.climber();
        const effect = effectOf(player.previous(), climber);
        if (effect) cabinet.sound(effect.sound);
        if (effect?.burst && !cabinet.reducedMotion) particles.burst(climber.x, -climber.y, effect.burst);
      }),
    [cabinet, onTick, particles, player],
  );

  return <Canvas cabinet={cabinet} painter={painter} label={`${player.character.name} on the platforms`} />;
}
