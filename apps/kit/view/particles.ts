import { lerp } from '../maths.ts';

/** Lengths are in the units of the context that draws them, with y downwards. */
export interface Burst {
  count: number;
  colours: readonly string[];
  size: number;
  /** The fastest fly this far in a second. */
  speed: number;
  /** Added to every particle's upward speed. */
  lift: number;
  /** Speed gained downwards in a second. */
  gravity: number;
  lifeMs: number;
}

export interface Particles {
  burst(x: number, y: number, burst: Burst): void;
  /** Moves them on by this long, and draws those that are left. */
  draw(context: CanvasRenderingContext2D, elapsedMs: number): void;
}

interface Particle {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  leftMs: number;
  colour: string;
  burst: Burst;
}

/** Past `capacity`, a new particle takes the place of the oldest. */
export function createParticles(capacity: number): Particles {
  const pool: Particle[] = [];
  let next = 0;
  return {
    burst(x, y, burst) {
      for (let made = 0; made < burst.count; made++) {
        const angle = ((made + Math.random()) / burst.count) * 2 * Math.PI;
        const speed = burst.speed * lerp(0.45, 1, Math.random());
        pool[next] = {
          x,
          y,
          speedX: Math.cos(angle) * speed,
          speedY: Math.sin(angle) * speed - burst.lift,
          leftMs: burst.lifeMs * lerp(0.7, 1, Math.random()),
          colour: burst.colours[made % burst.colours.length] ?? 'white',
          burst,
        };
        next = (next + 1) % capacity;
      }
    },

    draw(context, elapsedMs) {
      const seconds = elapsedMs / 1000;
      for (const particle of pool) {
        particle.leftMs -= elapsedMs;
        if (particle.leftMs <= 0) continue;
        const { gravity, size, lifeMs } = particle.burst;
        particle.speedY += gravity * seconds;
        particle.x += particle.speedX * seconds;
        particle.y += particle.speedY * seconds;
        const radius = (size / 2) * Math.min(1, (2 * particle.leftMs) / lifeMs);
        context.fillStyle = particle.colour;
        context.beginPath();
        context.arc(particle.x, particle.y, radius, 0, 2 * Math.PI);
        context.fill();
      }
    },
  };
}
