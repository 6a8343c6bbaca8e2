/** A second press this soon after the first was not aimed at whatever the first one brought up. */
const DOUBLE_PRESS_MS = 400;
/** Someone who presses on and on does want the new screen to answer. */
const LONGEST_DOUBLE_PRESS_MS = 1200;
/** Presses with shorter gaps than this between them are one bout of mashing. */
export const QUIET_MS = 700;

/** Tells a considered press from a doubled or mashed one. A key names one physical button. */
export interface RepeatedPresses {
  pressed(key: string): void;
  screenChanged(): void;
  /** True if the latest press repeats the one that brought up this screen. */
  isDoublePress(): boolean;
  /** How many times in a row the latest button has been pressed with no quiet between. */
  streak(): number;
}

export function createRepeatedPresses(): RepeatedPresses {
  let latest = { key: '', atMs: -Infinity };
  let streak = 0;
  let screenChangedAtMs = -Infinity;
  return {
    pressed(key) {
      const atMs = performance.now();
      const gapMs = key === latest.key ? atMs - latest.atMs : Infinity;
      streak = gapMs < QUIET_MS ? streak + 1 : 1;
      if (gapMs > DOUBLE_PRESS_MS) screenChangedAtMs = -Infinity;
      latest = { key, atMs };
    },
    screenChanged: () => void (screenChangedAtMs = performance.now()),
    isDoublePress: () => performance.now() - screenChangedAtMs < LONGEST_DOUBLE_PRESS_MS,
    streak: () => streak,
  };
}
