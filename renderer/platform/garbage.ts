// A demo that has gone leaves megabytes of canvases behind, which the browser would keep for minutes.

declare global {
  interface Window {
    /** Both shells have V8 put it here. Somebody's own browser has none. */
    collectGarbage?(): void;
  }
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** Replaces the last call's time. Collecting takes a frame or two, so it must not fall among presses, or in play. */
export function collectGarbageIn(delayMs: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => window.collectGarbage?.(), delayMs);
}
