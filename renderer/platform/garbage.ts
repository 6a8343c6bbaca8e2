// A demo that has gone leaves megabytes of canvases behind, which the browser would keep for minutes.

/** After a press has been answered, and before the menu's next demo starts. */
const AFTER_MS = 250;

declare global {
  interface Window {
    /** Both shells have V8 put it here. Somebody's own browser has none. */
    collectGarbage?(): void;
  }
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** Collects once the calls have stopped for a moment. */
export function collectGarbageSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => window.collectGarbage?.(), AFTER_MS);
}
