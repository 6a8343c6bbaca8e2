// Ticks a real-time game, and holds it still whenever the player cannot be in control of it.
import { TICKS_PER_SECOND } from '../../apps/kit/game.ts';
import type { Services } from '../state/services.ts';
import type { KioskState } from '../state/store.ts';
import { words } from './words.ts';

/** After a pause the game counts 3, 2, 1, so that the player can find the controls again. */
const TICKS_PER_COUNT = 0.35 * TICKS_PER_SECOND;

/** Returns the way to stop. */
export function runInRealTime({ store, loop, input, go, toast }: Services, tick: () => void): () => void {
  let countInTicks = 0;

  function standstill(): KioskState['standstill'] {
    // On a box with one button a pause takes a long hold, which the player would not survive.
    if (input.isHoldUnderWay()) return 'holding';
    return ([3, 2, 1] as const).find((count) => countInTicks > (count - 1) * TICKS_PER_COUNT);
  }

  function show(latest: KioskState['standstill']): void {
    if (latest !== store.getState().standstill) store.setState({ standstill: latest });
  }

  const isPlaying = (): boolean => store.getState().screen === 'playing';
  const stops = [
    loop.onTick(() => {
      const latest = isPlaying() ? standstill() : undefined;
      show(latest);
      if (latest) countInTicks--;
      else if (isPlaying()) tick();
    }),
    store.subscribe(({ screen, hostConnected }, before) => {
      if (screen === 'playing' && before.screen === 'paused') countInTicks = 3 * TICKS_PER_COUNT;
      // The box's own controls reach the page through the host.
      if (screen === 'playing' && before.hostConnected && !hostConnected) go('paused');
    }),
    input.onAction((action) => {
      if (!isPlaying()) return;
      // A player who presses during the count is ready.
      if (action.type === 'button' && action.pressed && !input.isDoublePress()) countInTicks = 0;
      if (action.type === 'device' && !action.connected && action.players?.length !== 0) {
        go('paused');
        toast(words('unplugged'));
      }
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    show(undefined);
  };
}
