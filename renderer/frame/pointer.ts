// Real fingers and mice reach the game by themselves. This adds a pointer for a box that has only a joystick.
import { clamp } from '../../apps/kit/maths.ts';
import type { Tilt } from '../../firmware-protocol/action.ts';
import { realFrame, realTimeout } from './native.ts';
import type { Rect, Send } from './protocol.ts';

/** In heights of the picture each second. It starts slowly, so that a tap can aim. */
const SPEED = { least: 0.25, most: 1.1, gainPerSecond: 1.6 };
const SIZE = 0.06;

/** The page cannot see what happens in the frame, and needs to know that somebody is playing. */
export function reportFingers(send: Send): void {
  const phases = { pointerdown: 'down', pointermove: 'move', pointerup: 'up', pointercancel: 'up' } as const;
  for (const [type, phase] of Object.entries(phases)) {
    addEventListener(
      type,
      (event) => {
        const { isTrusted, buttons, pointerId: id, clientX: x, clientY: y } = event as PointerEvent;
        if (isTrusted && (phase !== 'move' || buttons > 0)) send({ type: 'finger', phase, id, x, y });
      },
      true,
    );
  }
}

function dispatchMouse(
  target: Element,
  action: 'move' | 'down' | 'up',
  x: number,
  y: number,
  isDown: boolean,
): void {
  const place = { clientX: x, clientY: y, screenX: x, screenY: y, buttons: Number(isDown) };
  const init = { ...place, bubbles: true, cancelable: true, composed: true, view: window };
  // 1 is the real mouse's id, so a game may capture it.
  const pointer = { ...init, pointerId: 1, pointerType: 'mouse', isPrimary: true };
  target.dispatchEvent(new PointerEvent(`pointer${action}`, pointer));
  target.dispatchEvent(new MouseEvent(`mouse${action}`, init));
  if (action === 'up') target.dispatchEvent(new PointerEvent('click', { ...pointer, detail: 1 }));
}

/** A game that looks at the mouse once a frame would miss a button that came up again at once. */
const afterFrame = (work: () => void): number => realFrame(() => realTimeout(work));

export function clickOn(element: Element): void {
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2] as const;
  dispatchMouse(element, 'move', ...middle, false);
  dispatchMouse(element, 'down', ...middle, true);
  afterFrame(() => dispatchMouse(element, 'up', ...middle, false));
}

export interface Pointer {
  setShown(isShown: boolean): void;
  steer(stick: Tilt): void;
  press(isDown: boolean): void;
}

export function createPointer(shown: () => Rect): Pointer {
  const mark = document.createElement('tiltbox-pointer');
  mark.style.cssText = `position: fixed; z-index: 2147483647; pointer-events: none; translate: -50% -50%;
    box-sizing: border-box; aspect-ratio: 1; border-radius: 50%; border: 0.2em solid #ffc933;
    box-shadow: 0 0 0 0.1em #160d2e, inset 0 0 0 0.1em #160d2e; width: 1em`;
  const nextFrame = window.requestAnimationFrame.bind(window);
  /** In fractions of the picture, so that it stays put when the game is fitted afresh. */
  const spot = { x: 0.5, y: 0.5 };
  let stick: Tilt = { x: 0, y: 0 };
  let speed = SPEED.least;
  let frame: number | undefined;
  let lastMs = 0;
  let isDown = false;

  function place(): [x: number, y: number] {
    const { x, y, width, height } = shown();
    return [x + spot.x * width, y + spot.y * height];
  }

  function dispatch(action: 'move' | 'down' | 'up'): void {
    const target = document.elementFromPoint(...place());
    if (target) dispatchMouse(target, action, ...place(), isDown);
  }

  function move(atMs: number): void {
    frame = nextFrame(move);
    const seconds = Math.min(0.05, (atMs - lastMs) / 1000);
    lastMs = atMs;
    const { width, height } = shown();
    const isMoving = stick.x !== 0 || stick.y !== 0;
    speed = isMoving ? Math.min(SPEED.most, speed + SPEED.gainPerSecond * seconds) : SPEED.least;
    spot.x = clamp(spot.x + (stick.x * speed * seconds * height) / width, 0.005, 0.995);
    spot.y = clamp(spot.y - stick.y * speed * seconds, 0.005, 0.995);
    const [left, top] = place().map((pixels) => `${pixels}px`);
    Object.assign(mark.style, { left, top, fontSize: `${SIZE * Math.min(width, height)}px` });
    if (!mark.isConnected) document.documentElement.append(mark);
    if (isMoving) dispatch('move');
  }

  return {
    setShown(isShown) {
      if (frame !== undefined) cancelAnimationFrame(frame);
      frame = isShown ? nextFrame(move) : undefined;
      if (!isShown) mark.remove();
    },
    steer: (latest) => (stick = latest),
    press(pressed) {
      if (pressed) dispatch('move');
      isDown = pressed;
      if (pressed) dispatch('down');
      else afterFrame(() => dispatch('up'));
    },
  };
}
