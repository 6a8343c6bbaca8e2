// Stops the game's frames, timers and clocks while the box is paused, so that it carries on with no jump.
import { realFrame, realNow, realTimeout, replace } from './native.ts';

type Handler = string | ((...args: unknown[]) => void);

function run(handler: Handler, args: unknown[]): void {
  if (typeof handler === 'function') handler.apply(window, args);
  else (0, eval)(String(handler));
}

export function controlClock(): { setPaused(isPaused: boolean): void } {
  const RealDate = Date;
  const realInterval = window.setInterval.bind(window);
  const realClear = window.clearTimeout.bind(window);
  const realCancel = window.cancelAnimationFrame.bind(window);
  let pausedAtMs: number | undefined;
  let lostMs = 0;
  let animations: Animation[] = [];
  const held: (() => void)[] = [];
  /** The browser's current handle, by the one that the game was given. */
  const timeouts = new Map<number, number>();
  const frames = new Map<number, number>();

  const now = (): number => (pausedAtMs ?? realNow()) - lostMs;
  const dateNow = (): number => RealDate.now() - Math.round(realNow() - now());

  replace(performance, 'now', now);
  const GameDate: DateConstructor = new Proxy(RealDate, {
    construct: (target, args, kind) =>
      Reflect.construct(target, args.length > 0 ? args : [dateNow()], kind) as Date,
    get: (target, name) => (name === 'now' ? dateNow : (Reflect.get(target, name) as unknown)),
  });
  replace(window, 'Date', GameDate);

  replace(window, 'setTimeout', (handler: Handler, afterMs = 0, ...args: unknown[]): number => {
    const dueMs = now() + (Number(afterMs) || 0);
    let lostBeforeMs = lostMs;
    function fire(): void {
      if (!timeouts.has(id)) return;
      if (pausedAtMs !== undefined) return void held.push(fire);
      if (lostMs !== lostBeforeMs) {
        lostBeforeMs = lostMs;
        return void timeouts.set(id, realTimeout(fire, dueMs - now()));
      }
      timeouts.delete(id);
      run(handler, args);
    }
    const id = realTimeout(fire, afterMs);
    timeouts.set(id, id);
    return id;
  });
  replace(window, 'setInterval', (handler: Handler, everyMs = 0, ...args: unknown[]): number =>
    realInterval(() => pausedAtMs === undefined && run(handler, args), everyMs),
  );
  for (const name of ['clearTimeout', 'clearInterval']) {
    replace(window, name, (id: number) => {
      realClear(timeouts.get(id) ?? id);
      timeouts.delete(id);
    });
  }

  function requestFrame(draw: FrameRequestCallback): number {
    function fire(atMs: number): void {
      if (pausedAtMs !== undefined)
        return void held.push(() => frames.has(id) && frames.set(id, realFrame(fire)));
      frames.delete(id);
      draw(atMs - lostMs);
    }
    const id = realFrame(fire);
    frames.set(id, id);
    return id;
  }
  function cancelFrame(id: number): void {
    realCancel(frames.get(id) ?? id);
    frames.delete(id);
  }
  for (const name of ['requestAnimationFrame', 'webkitRequestAnimationFrame'])
    replace(window, name, requestFrame);
  for (const name of ['cancelAnimationFrame', 'webkitCancelAnimationFrame'])
    replace(window, name, cancelFrame);

  return {
    setPaused(isPaused) {
      if (isPaused === (pausedAtMs !== undefined)) return;
      if (pausedAtMs === undefined) {
        pausedAtMs = realNow();
        animations = document.getAnimations().filter(({ playState }) => playState === 'running');
        for (const animation of animations) animation.pause();
      } else {
        lostMs += realNow() - pausedAtMs;
        pausedAtMs = undefined;
        for (const animation of animations.splice(0)) animation.play();
        for (const carryOn of held.splice(0)) carryOn();
      }
    },
  };
}
