export interface Debouncer {
  edge(pressed: boolean, atMs: number): void;
  close(): void;
}

export interface DebouncerOptions {
  debounceMs(): number;
  nowMs(): number;
  /** May deliver waiting edges before it returns. */
  readLevel(): boolean;
  onChange(pressed: boolean): void;
}

/**
 * Takes the first edge at once, ignores the bounce, then reads the level again, so that a press costs no
 * delay and a release is never lost. Edges are judged by their own stamps: a host that was busy still counts
 * every tap.
 */
export function createDebouncer(initial: boolean, options: DebouncerOptions): Debouncer {
  let reported = initial;
  let lastEdge = initial;
  let deafUntilMs = -Infinity;
  let timer: NodeJS.Timeout | undefined;

  function checkLater(): void {
    timer ??= setTimeout(check, options.debounceMs());
  }

  function accept(pressed: boolean, atMs: number): void {
    if (pressed === reported) return;
    reported = pressed;
    deafUntilMs = atMs + options.debounceMs();
    options.onChange(pressed);
    checkLater();
  }

  function check(): void {
    const level = options.readLevel();
    const nowMs = options.nowMs();
    timer = undefined;
    if (nowMs < deafUntilMs) timer = setTimeout(check, deafUntilMs - nowMs);
    else accept((lastEdge = level), nowMs);
  }

  return {
    edge(pressed, atMs) {
      // The pin changed while it was ignored, and this edge has come before the check did.
      if (atMs >= deafUntilMs) accept(lastEdge, deafUntilMs);
      if (atMs >= deafUntilMs) accept(pressed, atMs);
      lastEdge = pressed;
      checkLater();
    },
    close: () => clearTimeout(timer),
  };
}
