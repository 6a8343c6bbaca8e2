// Chooses the game's window, and the part of it to show. The page does the scaling, so the game's own pixels stay true.
import { findGame, isClear, scaleToFit, union } from './measure.ts';
import { realTimeout } from './native.ts';
import type { Fit, Opening, Rect, Send, Size } from './protocol.ts';

/** Pages settle within their first seconds, and are looked at less often after that. */
const LOOK_AFTER_MS = { first: 100, later: 1000 };
const FIRST_LOOKS = 20;
/** A field that takes this much of the window each way has fitted itself. */
const FILLS = 0.95;
const LARGEST_SIDE = 4096;

const wholeOf = (size: Size): Rect => ({ x: 0, y: 0, width: size.width, height: size.height });
const isLike = (one: Size, other: Size, pixels = 2): boolean =>
  Math.abs(one.width - other.width) <= pixels && Math.abs(one.height - other.height) <= pixels;

function background(): string {
  const colours = [document.documentElement, document.body].map(
    (element: Element | null) => element && getComputedStyle(element).backgroundColor,
  );
  return colours.find((colour) => colour && !isClear(colour)) ?? '';
}

export function followContent(
  opening: Opening,
  send: Send,
): { setScreen(screen: Size): void; shown(): Rect } {
  let { screen } = opening;
  const plainFit = (): Fit => ({ window: opening.size ?? screen, shown: wholeOf(opening.size ?? screen) });
  let fit = plainFit();
  let lastField: Rect | undefined;
  let lastWindow = fit.window;
  /** How often the window has been enlarged for a field that then grew too. */
  let chases = 0;
  let looks = 0;
  let sent = '';

  function measure(): Fit {
    const game = findGame(screen);
    if (!game) {
      const height = Math.min(document.documentElement.scrollHeight, 2 * screen.height);
      // A page with no field that is a little too long is shown whole.
      return height > innerHeight + 24 && isLike(fit.window, screen)
        ? enlarged({ ...wholeOf(screen), height })
        : plainOrKept();
    }
    const { field, whole } = game;
    const isSameField =
      lastField &&
      isLike(fit.window, lastWindow) &&
      isLike(field, lastField) &&
      Math.hypot(field.x - lastField.x, field.y - lastField.y) < 40;
    const hasGrownToo =
      lastField &&
      field.width + field.height > lastField.width + lastField.height + 4 &&
      !isLike(fit.window, screen);
    [lastField, lastWindow] = [field, fit.window];
    const fills = field.width >= FILLS * innerWidth && field.height >= FILLS * innerHeight;
    if (fills && isLike(field, fit.window)) return { window: fit.window, shown: field };
    // The picture only ever widens, or it would jump with each change to a score.
    const shown = fills ? field : isSameField ? union(whole, fit.shown) : whole;
    const overflows = shown.x + shown.width > innerWidth + 1 || shown.y + shown.height > innerHeight + 1;
    if (!overflows) return { window: fit.window, shown };
    if (hasGrownToo) chases++;
    // A page that is always larger than its window loses its far edges.
    if (chases > 1) return { window: fit.window, shown: wholeOf(fit.window) };
    return enlarged(shown);
  }

  function plainOrKept(): Fit {
    lastField = undefined;
    return { window: fit.window, shown: wholeOf(fit.window) };
  }

  /** The window keeps the screen's shape. A page that centres its game has moved it by the next look. */
  function enlarged(shown: Rect): Fit {
    const needed = { width: Math.max(0, shown.x) + shown.width, height: Math.max(0, shown.y) + shown.height };
    const growth = Math.max(1 / scaleToFit(needed, screen), fit.window.width / screen.width);
    const side = (pixels: number): number => Math.min(LARGEST_SIDE, Math.ceil(pixels * growth));
    return { window: { width: side(screen.width), height: side(screen.height) }, shown };
  }

  function look(): void {
    // The page has not resized the frame yet.
    if (!isLike({ width: innerWidth, height: innerHeight }, fit.window) && sent !== '') return;
    if (document.readyState === 'loading') return;
    if (!opening.size) fit = measure();
    report();
  }

  function report(): void {
    const message = { type: 'fit', ...fit, background: background() } as const;
    if (JSON.stringify(message) !== sent) send(message);
    sent = JSON.stringify(message);
  }

  function keepLooking(): void {
    realTimeout(keepLooking, looks++ < FIRST_LOOKS ? LOOK_AFTER_MS.first : LOOK_AFTER_MS.later);
    look();
  }
  addEventListener('DOMContentLoaded', () => realTimeout(keepLooking));
  // The page shows a part of the window, so the window must not slide under it.
  addEventListener('scroll', () => scrollTo(0, 0));

  return {
    shown: () => fit.shown,
    setScreen(latest) {
      if (isLike(latest, screen, 0)) return;
      screen = latest;
      [fit, lastField, chases, looks] = [plainFit(), undefined, 0, 0];
      report();
    },
  };
}
