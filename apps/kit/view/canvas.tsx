import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Cabinet } from './cabinet.ts';

export type Draw = Parameters<Cabinet['onFrame']>[0];

/**
 * Prepares whatever depends on the canvas's size, such as sprites, and returns what to do on each frame.
 * The context counts in device pixels.
 */
export type Painter = (context: CanvasRenderingContext2D) => Draw;

interface CanvasProps {
  cabinet: Cabinet;
  /** Called again whenever it or the size changes, so keep it the same between renders. */
  painter: Painter;
  label: string;
  /** An opaque canvas is cheaper to put on screen. */
  transparent?: boolean;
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

/** Fills its parent and draws on every frame, without rendering again. */
export function Canvas({ cabinet, painter, label, transparent = false }: CanvasProps): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    let draw: Draw | undefined;
    let fitted = '';

    const fit = (): void => {
      // Layout sizes, because the stage may be rotated or in the middle of a transition.
      const width = canvas.clientWidth * devicePixelRatio;
      const height = canvas.clientHeight * devicePixelRatio;
      if (width === 0 || height === 0 || fitted === `${width}x${height}`) return;
      fitted = `${width}x${height}`;
      draw = painter(sizedContext(canvas, width, height, { alpha: transparent }));
      draw(1, 0);
    };
    // A lost context comes back blank, and so do the painter's sprites. Those lettered before a font came are wrong.
    const refit = (): void => {
      fitted = '';
      fit();
    };

    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(canvas);
    canvas.addEventListener('contextrestored', refit);
    document.fonts.addEventListener('loadingdone', refit);
    // No time passes while paused, and the picture can stay as it is.
    const stopDrawing = cabinet.onFrame((blend, elapsedMs) => {
      if (elapsedMs > 0) draw?.(blend, elapsedMs);
    });
    return () => {
      stopDrawing();
      canvas.removeEventListener('contextrestored', refit);
      document.fonts.removeEventListener('loadingdone', refit);
      observer.disconnect();
    };
  }, [cabinet, painter, transparent]);

  return <canvas ref={ref} className="game-canvas" role="img" aria-label={label} />;
}
