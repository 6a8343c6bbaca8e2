import { describe, expect, it } from 'vitest';
import { createParticles, type Particles } from './particles.ts';

const BURST = { count: 6, colours: ['red'], size: 4, speed: 0, lift: 100, gravity: 0, lifeMs: 1000 };

function placesAfter(particles: Particles, elapsedMs: number): string[] {
  const places: string[] = [];
  const context = { beginPath() {}, fill() {}, arc: (x: number, y: number) => places.push(`${x},${y}`) };
  particles.draw(context as never, elapsedMs);
  return places;
}

describe('particles', () => {
  it('move with the time that has passed, and die', () => {
    const particles = createParticles(10);
    particles.burst(5, 80, BURST);
    expect(placesAfter(particles, 0)).toEqual(Array(6).fill('5,80'));
    expect(placesAfter(particles, 500)).toEqual(Array(6).fill('5,30'));
    expect(placesAfter(particles, 500)).toEqual([]);
  });

  it('never outnumber the capacity: the oldest make way', () => {
    const particles = createParticles(8);
    particles.burst(1, 0, BURST);
    particles.burst(2, 0, BURST);
    expect(placesAfter(particles, 0).sort()).toEqual([...Array(2).fill('1,0'), ...Array(6).fill('2,0')]);
  });
});
