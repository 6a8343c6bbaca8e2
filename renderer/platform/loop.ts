import { TICKS_PER_SECOND } from '../../apps/kit/game.ts';
import { createListeners, type Listeners } from '../../apps/kit/listeners.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall the game slows down rather than leaping ahead of the player. */
const MAX_CATCH_UP_MS = 4 * TICK_MS;
/** A frame this close to a whole number of ticks is taken as exact, so a 60 Hz screen never stutters. */
const SNAP_MS = 0.5;

export type Draw = (blend: number, elapsedMs: number) => void;

/** A fixed 60 Hz tick and a draw per frame. It asks for no frames while nobody listens. */
export interface Loop {
  onTick(tick: () => void): () => void;
  onFrame(draw: Draw): () => void;
}

export function createLoop(requestFrame: (frame: (nowMs: number) => void) => void): Loop {
  const ticks = createListeners();
  const draws = createListeners<Parameters<Draw>>();
  let running = false;
  let lastMs: number | undefined;
  // Ticks run just ahead of the clock, not behind it, so that interpolating adds no frame of lag.
  let leadMs = 0;

  function ticksDue(elapsedMs: number): number {
    const whole = Math.round(elapsedMs / TICK_MS);
    if (whole > 0 && Math.abs(elapsedMs - whole * TICK_MS) < SNAP_MS) {
      leadMs = 0;
      return whole;
    }
    const due = Math.max(0, Math.ceil((elapsedMs - leadMs) / TICK_MS));
    leadMs += due * TICK_MS - elapsedMs;
    return due;
  }

  function frame(nowMs: number): void {
    running = ticks.count() + draws.count() > 0;
    if (!running) return;
    // Asked for first, so that a listener that throws cannot stop the loop.
    requestFrame(frame);
    const elapsedMs = Math.min(MAX_CATCH_UP_MS, nowMs - (lastMs ?? nowMs - TICK_MS));
    lastMs = nowMs;
    for (let due = ticksDue(elapsedMs); due > 0; due--) ticks.emit();
    draws.emit(1 - leadMs / TICK_MS, elapsedMs);
  }

  function listen<Args extends unknown[]>(
    listeners: Listeners<Args>,
    listener: (...args: Args) => void,
  ): () => void {
    if (!running) {
      running = true;
      lastMs = undefined;
      requestFrame(frame);
    }
    return listeners.add(listener);
  }

  return { onTick: (tick) => listen(ticks, tick), onFrame: (draw) => listen(draws, draw) };
}
