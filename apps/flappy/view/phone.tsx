import { type ReactNode, useMemo } from 'react';
import { currentTranslator, say } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { Canvas, sizedContext, type SlicedPainter } from '../../kit/view/canvas.tsx';
import { paintNow, type Sliced } from '../../kit/view/slices.ts';
import { createPicture, paintFlight, paintStart } from '../picture.ts';
import type { FlappyState } from '../rules.ts';
import { words } from '../words.ts';
import { paintHandset, placeLcd } from './handset.ts';
import { createLcd, type LcdPlace, paintGlass } from './lcd.ts';
import { PRESS_ART } from './press-art.ts';

interface PhoneProps {
  cabinet: Cabinet;
  state(): FlappyState;
  onTouch?(): void;
  /** These lie over the canvas, and are placed by `--lcd-left`, `--lcd-top` and `--lcd-cell`. */
  children?: ReactNode;
}

const CRASH_FLASH_MS = 90;

/** The empty phone is kept between games, because painting it takes several frames. */
let last: { key: string; blank: HTMLCanvasElement } | undefined;

function* blankPhone(screen: CanvasRenderingContext2D, place: LcdPlace): Sliced<HTMLCanvasElement> {
  const { width, height } = screen.canvas;
  const key = `${width}x${height} ${currentTranslator().language.tag}`;
  if (last?.key === key) return last.blank;
  const context = sizedContext(document.createElement('canvas'), width, height, { alpha: false });
  yield* paintHandset(context, place);
  paintNow(context.canvas, screen);
  yield;
  paintGlass(context, place);
  yield;
  paintNow(context.canvas, screen);
  yield;
  last = { key, blank: context.canvas };
  // A canvas whose context is lost comes back black.
  context.canvas.addEventListener('contextlost', () => (last = undefined));
  return last.blank;
}

function createPainter(cabinet: Cabinet, currentState: () => FlappyState): SlicedPainter {
  const picture = createPicture();
  const prompt = PRESS_ART[currentTranslator().language.tag];
  let waitedMs = 0;
  let sinceCrashMs = 0;

  // Nothing moves more than two cells in a tick, so there is nothing to show between two ticks.
  function paint(state: FlappyState, elapsedMs: number): void {
    if (state.phase === 'ready') {
      if (!cabinet.reducedMotion) waitedMs += elapsedMs;
      return paintStart(picture, waitedMs, cabinet.record?.score, prompt);
    }
    paintFlight(picture, state);
    sinceCrashMs = state.phase === 'dropping' ? sinceCrashMs + elapsedMs : 0;
    if (sinceCrashMs > 0 && sinceCrashMs < CRASH_FLASH_MS && !cabinet.reducedMotion) {
      picture.forEach((pixel, cell) => (picture[cell] = 1 - pixel));
    }
  }

  return function* (context) {
    const place = placeLcd(context.canvas.width, context.canvas.height);
    for (const [name, pixels] of Object.entries({ left: place.left, top: place.top, cell: place.cellSize }))
      context.canvas.parentElement?.style.setProperty(`--lcd-${name}`, `${pixels / devicePixelRatio}px`);
    const show = createLcd(context, place, yield* blankPhone(context, place));
    return (_, elapsedMs) => {
      paint(currentState(), elapsedMs);
      show(picture);
    };
  };
}

export function Phone({ cabinet, state, onTouch, children }: PhoneProps): ReactNode {
  const painter = useMemo(() => createPainter(cabinet, state), [cabinet, state]);
  return (
    <div style={{ position: 'relative', width: '100%', height: '100%' }} onPointerDown={onTouch}>
      <Canvas cabinet={cabinet} painter={painter} label={say(words('title'))} />
      {children}
    </div>
  );
}
