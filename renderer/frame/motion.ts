// The box's tilt, as the events of a phone that lies face up with its top edge away from the player.
import type { Tilt } from '../../firmware-protocol/action.ts';
import { onListenerAdded, replace } from './native.ts';
import type { Send } from './protocol.ts';

/** What a full tilt counts as. */
const FULL_DEGREES = 30;
const GRAVITY = 9.81;
const EVERY_MS = 1000 / 60;
const TYPES = ['deviceorientation', 'devicemotion'];

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export function provideMotion(send: Send): { setPose(pose: Tilt): void; noteUse(): void } {
  let pose: Tilt = { x: 0, y: 0 };
  let before = { beta: 0, gamma: 0 };
  let isUsed = false;
  let isRunning = false;

  function noteUse(): void {
    if (!isUsed) send({ type: 'usesTilt' });
    isUsed = true;
  }

  function report(): void {
    // Gamma grows as the right side dips, and beta as the far edge rises. Adding 0 turns -0 into 0.
    const gamma = pose.x * FULL_DEGREES + 0;
    const beta = -pose.y * FULL_DEGREES + 0;
    const [roll, pitch] = [radians(gamma), radians(beta)];
    const rate = (change: number): number => (change * 1000) / EVERY_MS;
    const motion = new DeviceMotionEvent('devicemotion', {
      acceleration: { x: 0, y: 0, z: 0 },
      // An accelerometer at rest feels a push upwards.
      accelerationIncludingGravity: {
        x: -GRAVITY * Math.sin(roll) * Math.cos(pitch) + 0,
        y: GRAVITY * Math.sin(pitch),
        z: GRAVITY * Math.cos(roll) * Math.cos(pitch),
      },
      rotationRate: { alpha: rate(beta - before.beta), beta: rate(gamma - before.gamma), gamma: 0 },
      interval: EVERY_MS,
    });
    before = { beta, gamma };
    dispatchEvent(new DeviceOrientationEvent('deviceorientation', { alpha: 0, beta, gamma }));
    dispatchEvent(motion);
  }

  /** The game's own interval, so it stops for a pause. */
  const everyMs = window.setInterval.bind(window);
  function start(): void {
    // p5.js listens for every sketch, whether or not it has a use for tilt.
    if (!('p5' in window)) noteUse();
    if (!isRunning) everyMs(report, EVERY_MS);
    isRunning = true;
  }

  for (const type of TYPES) {
    let handler: unknown = null;
    const callHandler = (event: Event): unknown =>
      typeof handler === 'function' && handler.call(window, event);
    Object.defineProperty(window, `on${type}`, {
      get: () => handler,
      set(given: unknown) {
        handler = given;
        if (given) addEventListener(type, callHandler);
      },
    });
  }
  onListenerAdded((target, type) => target === window && TYPES.includes(type) && start());

  // The tilt is already as the player sees it, so a game must not turn it again for the screen's sake.
  replace(window, 'orientation', 0);
  replace(screen.orientation, 'angle', 0);
  Object.defineProperty(screen.orientation, 'type', {
    get: () => (innerWidth >= innerHeight ? 'landscape-primary' : 'portrait-primary'),
  });
  for (const kind of [DeviceOrientationEvent, DeviceMotionEvent])
    replace(kind, 'requestPermission', () => Promise.resolve('granted'));

  return { setPose: (latest) => (pose = latest), noteUse };
}
