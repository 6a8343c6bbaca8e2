// The browser's own timers, taken before the game's are made to stop for a pause.
export const realTimeout: (work: () => void, afterMs?: number) => number = window.setTimeout.bind(window);
export const realFrame = window.requestAnimationFrame.bind(window);
export const realNow = performance.now.bind(performance);

/** Gives an object a property in place of the browser's, which a game may replace in turn. */
export function replace(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
}

/** The browser's own getter and setter of a property. */
export function accessorOf<Owner extends object, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
): { get(this: Owner): Owner[Name]; set(this: Owner, value: Owner[Name]): void } {
  return Object.getOwnPropertyDescriptor(owner, name) as ReturnType<typeof accessorOf<Owner, Name>>;
}

/** Hears each listener that the game adds from now on. */
export function onListenerAdded(hear: (target: EventTarget, type: string) => void): void {
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, ...args) {
    hear(this ?? window, args[0]);
    add.apply(this ?? window, args);
  };
}

const CALLS_AT_ONCE = 8;
const REST_MS = 100;

/** Runs `work` at once the first few times, and then only ten times a second. The last call is never lost. */
export function paced(work: () => void): () => void {
  let calls = 0;
  return function call() {
    if (calls++ === 0) {
      realTimeout(() => {
        const isOwed = calls > CALLS_AT_ONCE;
        calls = 0;
        if (isOwed) call();
      }, REST_MS);
    }
    if (calls <= CALLS_AT_ONCE) work();
  };
}
