// Puts a noisy accelerometer and the host's own tilt filter between a bot's hands and a game.
import { TICKS_PER_SECOND } from '../../apps/kit/game.ts';
import type { TiltFilter } from '../../apps/kit/hand.ts';
import { createRandom } from '../../apps/kit/random.ts';
import { startFilter, stepFilter } from '../../electron/bridge/tilt/filter.ts';
import { LEVEL, scaleTilt } from '../../electron/bridge/tilt/scale.ts';
import { DEFAULT_TILT } from '../../electron/config/config.ts';
import { tiltDegrees } from '../../electron/ipc/mounting.ts';

const SAMPLE_MS = 10;
/** The standard deviation on each axis, the same as in the tilt benchmark. */
const NOISE_MILLI_G = 30;

/** How much of gravity lies along an edge. A player has learnt to tip the box past its dead zone. */
function dipMilliG(tilt: number): number {
  const { deadZoneDegrees, fullTiltDegrees } = DEFAULT_TILT;
  const pastDeadZone = deadZoneDegrees * Math.max(-1, Math.min(1, tilt / 0.05));
  const degrees = pastDeadZone + tilt * (fullTiltDegrees - deadZoneDegrees);
  return -1000 * Math.sin((degrees * Math.PI) / 180);
}

/** A sensor read at 100 Hz, with the default settings. Pass it to `createHand`. */
export function realFilter(seed: number): TiltFilter {
  const { next } = createRandom(~seed);
  const noise = (): number =>
    NOISE_MILLI_G * Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next());
  let filter = startFilter(LEVEL);
  let tilt = LEVEL;
  let unsampledMs = 0;

  return (pose) => {
    const [x, y] = [dipMilliG(pose.x), dipMilliG(pose.y)];
    const z = Math.sqrt(1000 ** 2 - x ** 2 - y ** 2);
    for (unsampledMs += 1000 / TICKS_PER_SECOND; unsampledMs >= SAMPLE_MS; unsampledMs -= SAMPLE_MS) {
      const degrees = tiltDegrees([x + noise(), y + noise(), z + noise()], DEFAULT_TILT.mounting, null);
      filter = stepFilter(filter, degrees, SAMPLE_MS);
      tilt = scaleTilt(filter.degrees, DEFAULT_TILT, tilt);
    }
    return tilt;
  };
}
