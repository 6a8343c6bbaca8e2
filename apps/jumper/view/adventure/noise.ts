import type { Cabinet } from '../../../kit/view/cabinet.ts';
import { isFlying, windAt } from '../../adventure/body.ts';
import { isChased } from '../../adventure/rules.ts';
import type { AdventureState } from '../../adventure/state.ts';
import { ALARM_EVERY_TICKS, GOO_ALARM } from '../effects.ts';
import { effectOf, HUMS } from './sounds.ts';

/** Coins taken in quick succession climb this scale. */
const COIN_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];
const STREAK_TICKS = 45;

/** Returns a function that plays the sounds of each new state. */
export function createNoise(cabinet: Pick<Cabinet, 'sound' | 'hum'>): (state: AdventureState) => void {
  const propeller = cabinet.hum(HUMS.propeller);
  const rocket = cabinet.hum(HUMS.rocket);
  const wind = cabinet.hum(HUMS.wind);
  let streak = 0;
  let coinAt = -Infinity;

  function coinPitch(tick: number): number {
    streak = tick - coinAt < STREAK_TICKS ? streak + 1 : 0;
    coinAt = tick;
    return COIN_PITCHES[streak] ?? 2;
  }

  return (state) => {
    for (const happening of state.happenings) {
      const isCoin = happening.type === 'collect' && happening.what === 'coin';
      const effect = effectOf(happening);
      if (effect) cabinet.sound(effect.sound, { pitch: isCoin ? coinPitch(state.tick) : 1 });
    }
    const isAlive = state.fellAtTick === null;
    if (isAlive && isChased(state) && state.ticksSinceBest % ALARM_EVERY_TICKS === 0)
      cabinet.sound(GOO_ALARM.sound);
    // An engine winds down over its last half second.
    const power = isFlying(state) ? Math.min(1, (state.flyingUntil - state.tick) / 30) : 0;
    const isPropeller = state.lastBounce.from === 'propeller';
    const isKite = state.lastBounce.from === 'kite';
    propeller.set(isPropeller ? power : 0, 0.6 + power / 2);
    rocket.set(isPropeller || isKite ? 0 : power, 0.5 + state.speedY / 20);
    const speed = isAlive ? Math.max(Math.abs(windAt(state.course, state.y)), isKite ? power : 0) : 0;
    wind.set(Math.min(1, speed), 0.7 + speed / 3);
  };
}
