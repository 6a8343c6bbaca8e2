import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Cabinet } from './cabinet.ts';
import { createResolution, type Resolution } from './resolution.ts';
import { allAtOnce, type Job, type Sliced, startJob } from './slices.ts';

export type Draw = Parameters<Cabinet['onFrame']>[0];

/**
 * Prepares whatever depends on the canvas's size, such as sprites, and returns what to do on each frame.
 * The context counts in device pixels.
 */
export type Painter = (context: CanvasRenderingContext2D) => Draw;

/** A painter with much to prepare yields between slices of it. The menu spreads them over several frames. */
export type SlicedPainter = (context: CanvasRenderingContext2D) => Sliced<Draw>;

/** A preview starts no new slice after this much of a frame. */
const PREPARING_MS = 1.5;

/** What each picture has been found to need at each size, so that its next run starts there. */
const resolutions = new Map<string, Resolution>();

interface CanvasProps {
  cabinet: Cabinet;
  /** Called again whenever it or the size changes, so keep it the same between renders. */
  painter: Painter | SlicedPainter;
  label: string;
  /** An opaque canvas is cheaper to put on screen. */
  transparent?: boolean;
  /**
   * Lets the canvas have fewer pixels than the screen while frames are being missed. The painter must then take
   * its sizes from `context.canvas` alone.
   */
  scalable?: boolean;
}

/** Sizes a canvas in device pixels, and returns its context. */
export function sizedContext(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('The browser gave no canvas to draw on.');
  return context;
}

/** Fits the canvas to its box and draws on it, until the returned function is called. */
function keepDrawn(canvas: HTMLCanvasElement, props: CanvasProps): () => void {
  const { cabinet, painter, label, transparent = false, scalable = false } = props;
  let [width, height, scale] = [0, 0, 1];
  let resolution: Resolution | undefined;
  let preparing: Job<Draw> | undefined;
  let draw: Draw | undefined;

  function begin(ready: Draw): void {
    [preparing, draw] = [undefined, ready];
    canvas.toggleAttribute('data-preparing', false);
    ready(1, 0);
  }

  function prepare(): void {
    if (width === 0) return;
    scale = resolution?.scale() ?? 1;
    canvas.toggleAttribute('data-scaled', scale < 1);
    const made = painter(sizedContext(canvas, width * scale, height * scale, { alpha: transparent }));
    if (typeof made === 'function') return begin(made);
    if (!cabinet.isPreview) return begin(allAtOnce(made));
    preparing = startJob(made);
    canvas.toggleAttribute('data-preparing', true);
  }

  function fit(): void {
    // Layout sizes, because the stage may be rotated or in the middle of a transition.
    const across = canvas.clientWidth * devicePixelRatio;
    const down = canvas.clientHeight * devicePixelRatio;
    if (across === 0 || down === 0 || (across === width && down === height)) return;
    [width, height] = [across, down];
    if (scalable)
      resolution = resolutions.get(`${label} ${width}x${height}`) ?? createResolution(width * height);
    prepare();
  }

  function carryOnPreparing(job: Job<Draw>): void {
    if (job.isDone()) return begin(job.finish());
    const untilMs = performance.now() + PREPARING_MS;
    do job.step();
    while (!job.isDone() && performance.now() < untilMs);
  }

  function onFrame(blend: number, elapsedMs: number): void {
    // No time passes while paused, and the picture can stay as it is.
    if (elapsedMs <= 0) return;
    if (preparing) return carryOnPreparing(preparing);
    resolution?.count(elapsedMs);
    if (!resolution || resolution.scale() === scale) return draw?.(blend, elapsedMs);
    resolutions.set(`${label} ${width}x${height}`, resolution);
    prepare();
  }

  fit();
  const observer = new ResizeObserver(fit);
  observer.observe(canvas);
  // A lost context comes back blank, and so do the painter's sprites. Those lettered before a font came are wrong.
  canvas.addEventListener('contextrestored', prepare);
  document.fonts.addEventListener('loadingdone', prepare);
  const stopDrawing = cabinet.onFrame(onFrame);
  return () => {
    stopDrawing();
    canvas.removeEventListener('contextrestored', prepare);
    document.fonts.removeEventListener('loadingdone', prepare);
    observer.disconnect();
  };
}

/** Fills its parent and draws on every frame, without rendering again. */
export function Canvas(props: CanvasProps): ReactNode {
  const { cabinet, painter, label, transparent, scalable } = props;
  const ref = useRef<HTMLCanvasElement>(null);
  // A label may change on every move, which must not start the painter again.
  const start = useEffectEvent((canvas: HTMLCanvasElement) => keepDrawn(canvas, props));
  useLayoutEffect(
    () => (ref.current ? start(ref.current) : undefined),
    [cabinet, painter, transparent, scalable],
  );
  return <canvas ref={ref} className="game-canvas" role="img" aria-label={label} />;
}
