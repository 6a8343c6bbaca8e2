// Scales a game's frame so that the part of it that is the game fills the screen.
import type { Fit, Size } from '../../frame/protocol.ts';
import type { Spot } from '../../platform/input/touch.ts';

/** Games are not made for less than a phone's window, and a Pi cannot fill more than this at 60 frames a second. */
const SHORT_SIDE = { least: 360, most: 720 };

/** The window that a game gets in this much room. */
export function screenFor(room: Size): Size {
  const short = Math.max(1, Math.min(room.width, room.height));
  const scale = Math.min(Math.max(short, SHORT_SIDE.least), SHORT_SIDE.most) / short;
  return { width: Math.round(room.width * scale), height: Math.round(room.height * scale) };
}

/** With `isCutOut`, the rest of the page is hidden: a page that has no colour of its own would glare around the game. */
export function place(element: HTMLElement, { window, shown }: Fit, room: Size, isCutOut: boolean): void {
  const scale = Math.min(room.width / shown.width, room.height / shown.height);
  const left = (room.width - shown.width * scale) / 2 - shown.x * scale;
  const top = (room.height - shown.height * scale) / 2 - shown.y * scale;
  Object.assign(element.style, {
    width: `${window.width}px`,
    height: `${window.height}px`,
    clipPath: isCutOut ? `xywh(${shown.x}px ${shown.y}px ${shown.width}px ${shown.height}px)` : '',
    transform: `translate(${left}px, ${top}px) scale(${scale})`,
  });
}

export function spotOf({ shown }: Fit, x: number, y: number): Spot {
  return { x: (x - shown.x) / shown.width, y: (y - shown.y) / shown.height };
}
