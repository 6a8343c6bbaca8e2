import { createStore, type StoreApi } from 'zustand';
import type { Direction } from '../../../firmware-protocol/action.ts';
import { clamp, cycle } from '../../kit/maths.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';

/** In percent of the view a second. */
const SPEEDS = [45, 90, 20];
/** A tap too quick for any frame to see still moves the pointer this long. */
const NUDGE_MS = 50;

const ARROW_KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

export interface PointerState {
  /** In percent of the view. */
  x: number;
  y: number;
  /** The arrow keys move the pointer, not the tiles. */
  steering: boolean;
  visible: boolean;
}

/** P2048's on-screen pointer, for a keyboard with no mouse. */
export interface Pointer {
  store: StoreApi<PointerState>;
  /** True if the key was the pointer's. */
  key(key: string, pressed: boolean): boolean;
  /** Stops the pointer, as if every arrow key had been let go. */
  releaseKeys(): void;
  /** Takes the element that is drawn at the pointer's tip. */
  attach(tip: HTMLElement | null): void;
}

export function createPointer(cabinet: Cabinet): Pointer {
  const store = createStore<PointerState>(() => ({ x: 50, y: 50, steering: false, visible: false }));
  let speed = SPEEDS[0] ?? 0;
  let tip: HTMLElement | null = null;
  let stopFrames: (() => void) | undefined;
  const held = new Set<Direction>();

  function movePointer(ms: number): void {
    const along = (less: Direction, more: Direction): number =>
      ((Number(held.has(more)) - Number(held.has(less))) * speed * ms) / 1000;
    store.setState(({ x, y }) => ({
      x: clamp(x + along('left', 'right'), 1, 98),
      y: clamp(y + along('up', 'down'), 1, 98),
    }));
  }

  function releaseKeys(): void {
    held.clear();
    stopFrames?.();
    stopFrames = undefined;
  }

  function steer(direction: Direction, pressed: boolean): void {
    if (pressed) {
      held.add(direction);
      movePointer(NUDGE_MS);
      stopFrames ??= cabinet.onFrame((_blend, elapsedMs) => movePointer(elapsedMs));
    } else if (held.delete(direction) && held.size === 0) releaseKeys();
  }

  function click(): void {
    if (!tip) return;
    const { x, y } = tip.getBoundingClientRect();
    document.elementFromPoint(x, y)?.closest('button')?.click();
  }

  return {
    releaseKeys,
    store,
    attach: (element) => void (tip = element),
    key(key, pressed) {
      const state = store.getState();
      const direction = state.steering ? ARROW_KEYS[key] : undefined;
      if (direction) steer(direction, pressed);
      else if (!pressed) return false;
      else if (key === 'Enter' && state.steering) click();
      else if (key === '1') speed = cycle(SPEEDS, speed, 1);
      else if (key === '0') store.setState({ visible: !state.visible });
      else if (key === '7') {
        releaseKeys();
        store.setState({ steering: !state.steering, visible: !state.steering });
      } else return false;
      return true;
    },
  };
}
