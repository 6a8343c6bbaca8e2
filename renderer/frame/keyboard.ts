// Turns the box's presses into the events of a keyboard.
import type { GameKey } from '../../electron/ipc/game-keys.ts';
import { largestCanvas } from './measure.ts';
import { onListenerAdded } from './native.ts';
import { clickOn } from './pointer.ts';
import type { Rect, ToFrame } from './protocol.ts';

/** As a desktop's keyboard repeats. */
const REPEAT = { afterMs: 500, everyMs: 33 };
const BUTTONS = 'button, input[type="button"], input[type="submit"], [role="button"]';

type Keys = Extract<ToFrame, { type: 'keys' }>;

export interface Keyboard {
  receive(keys: Keys): void;
  /** Call it as the game is paused. No frame will come to see its latest keys, so their release stops waiting for one. */
  stopWaiting(): void;
}

export function createKeyboard(shown: () => Rect): Keyboard {
  const waiting: Keys[] = [];
  const down = new Set<string>();
  /** The keys that went down so lately that no frame of the game has seen them. */
  const unseen = new Set<string>();
  const listeners = new Set<Element>();
  let hasListener = false;
  let focused: HTMLElement | undefined;
  let repeating: { code: string; timer: number } | undefined;
  // These are the game's own timers, which stop for a pause.
  const later = window.setTimeout.bind(window);
  const nextFrame = window.requestAnimationFrame.bind(window);

  onListenerAdded((target, type) => {
    const isPart = target instanceof Element && !target.matches(`html, body, input, textarea, ${BUTTONS}`);
    hasListener ||= type.startsWith('key');
    if (isPart && type.startsWith('key')) listeners.add(target);
  });
  // The real focus stays with the kiosk's page.
  HTMLElement.prototype.focus = function () {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- It is the element that asks for the focus.
    focused = this;
  };

  /**
   * Events bubble, so an element that is listening passes them on to the body, document and window. Without one
   * they go to the body, as a real keyboard's do. Scratch takes keys from nowhere else.
   */
  function target(): EventTarget {
    const canvas = largestCanvas();
    const holder = [...listeners].find((element) =>
      canvas ? element.contains(canvas) : element.isConnected,
    );
    const hasHandler = canvas?.onkeydown ?? canvas?.onkeyup;
    const candidates = [holder && (canvas ?? holder), hasHandler && canvas, focused];
    return (
      candidates.find((each) => each?.checkVisibility() && !each.matches(BUTTONS)) ??
      document.body ??
      document
    );
  }

  function dispatch(type: string, { key, code, keyCode }: GameKey, repeat = false): boolean {
    const charCode = type !== 'keypress' ? 0 : key.length === 1 ? key.charCodeAt(0) : keyCode;
    const number = charCode || keyCode;
    return target().dispatchEvent(
      new KeyboardEvent(type, {
        ...{ key, code, keyCode: number, which: number, charCode, repeat },
        ...{ shiftKey: down.has('ShiftLeft'), ctrlKey: down.has('ControlLeft'), altKey: down.has('AltLeft') },
        ...{ bubbles: true, cancelable: true, composed: true, view: window },
      }),
    );
  }

  function type(key: GameKey, repeat = false): void {
    const writes = key.key.length === 1 || key.key === 'Enter';
    if (dispatch('keydown', key, repeat) && writes) dispatch('keypress', key, repeat);
  }

  function repeatAfter(key: GameKey, afterMs: number): void {
    clearTimeout(repeating?.timer);
    const timer = later(() => {
      repeatAfter(key, REPEAT.everyMs);
      type(key, true);
    }, afterMs);
    repeating = { code: key.code, timer };
  }

  /** The button with the focus, as on any page, or else a start button that lies in the middle of the screen. */
  function buttonToClick(): Element | undefined {
    const chosen = focused ?? document.querySelector('[autofocus]');
    if (chosen?.matches(BUTTONS) && chosen.checkVisibility({ visibilityProperty: true })) return chosen;
    const { x, y, width, height } = shown();
    const middle = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!middle) return undefined;
    // A page may also say "click anywhere to start", or take no keys at all and be played by tapping.
    const tops = [window, document, document.body, middle as HTMLElement];
    const takesKeys = hasListener || tops.some((top) => top.onkeydown ?? top.onkeyup ?? top.onkeypress);
    if (!takesKeys || tops.slice(0, 3).some((top) => top.onclick)) return middle;
    if (middle.matches('canvas, html, body')) return undefined;
    return middle.closest(BUTTONS) ?? (getComputedStyle(middle).cursor === 'pointer' ? middle : undefined);
  }

  function press({ keys, repeats, mayClick }: Keys): void {
    const button = mayClick ? buttonToClick() : undefined;
    for (const key of keys) {
      down.add(key.code);
      unseen.add(key.code);
      nextFrame(() =>
        later(() => {
          unseen.delete(key.code);
          work();
        }),
      );
      type(key);
      if (repeats) repeatAfter(key, REPEAT.afterMs);
    }
    // A game that has put its button away on hearing the key needs no click as well.
    if (button?.checkVisibility({ visibilityProperty: true })) clickOn(button);
  }

  function release({ keys }: Keys): void {
    for (const key of keys) {
      if (repeating?.code === key.code) clearTimeout(repeating.timer);
      if (down.delete(key.code)) dispatch('keyup', key);
    }
  }

  /** A game that looks at its keys once a frame would miss one that came up again at once. */
  function work(waitsForFrame = true): void {
    while (waiting[0] && document.readyState !== 'loading') {
      const next = waiting[0];
      if (waitsForFrame && !next.isDown && next.keys.some(({ code }) => unseen.has(code))) return;
      waiting.shift();
      if (next.isDown) press(next);
      else release(next);
    }
  }
  // After the game's own listeners for this, which is where many begin to listen for keys.
  addEventListener('DOMContentLoaded', () => later(work));

  return {
    receive(keys) {
      waiting.push(keys);
      work();
    },
    stopWaiting() {
      work(false);
      unseen.clear();
    },
  };
}
