// Runs in the page, and finds the frame that shows an input.
import type { Scene } from './scenes.ts';

interface Probe {
  /**
   * Times the next input. A later change to the document, within `followMs` of the input, counts as a part of
   * the answer that was put off, and the clock runs on to that change's frame.
   */
  next(shownBy: Scene['shownBy'], followMs?: number): void;
  /** The time at which the input's last frame was done; null if the input changed nothing. */
  shownAtMs: Promise<number | null>;
  /** Whether this message from the host is the input that is being timed. */
  isTimed(message: string): boolean;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

function installProbe(): void {
  let onAction: (() => void) | undefined;
  let onLateChange: (() => void) | undefined;
  let changes = { document: 0, canvas: 0 };

  function onDocumentChange(records: MutationRecord[]): void {
    // This pixel answers the host's ping, not the player.
    if (records.every(({ target }) => (target as Element).className === 'frame-check')) return;
    changes.document++;
    onLateChange?.();
  }
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(onDocumentChange).observe(document, everything);
  const canvas = CanvasRenderingContext2D.prototype as unknown as Record<
    string,
    (...args: unknown[]) => void
  >;
  for (const name of ['drawImage', 'fillRect', 'putImageData']) {
    const draw = canvas[name];
    canvas[name] = function (...args) {
      changes.canvas++;
      draw?.apply(this, args);
    };
  }
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener(
        'message',
        ({ data }: MessageEvent<string>) => window.probe.isTimed(data) && onAction?.(),
      );
    }
  };

  /** A task posted from a frame's callback runs once that frame is laid out and painted. */
  const frameDone = (): Promise<number> =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.timeOrigin + performance.now());
        port2.postMessage(0);
      }),
    );

  const hasPictures = (): boolean =>
    [...document.querySelectorAll<HTMLImageElement>('.menu-card img')].every(({ complete }) => complete);

  async function answer(shownBy: Scene['shownBy'], followMs: number): Promise<number | null> {
    const followed = followMs > 0 && new Promise((resolve) => setTimeout(resolve, followMs));
    changes = { document: 0, canvas: 0 };
    for (let frames = 0; frames < 8; frames++) {
      let shownAtMs: number | Promise<number> = await frameDone();
      if (changes[shownBy] === 0 || !hasPictures()) continue;
      onLateChange = () => (shownAtMs = frameDone());
      await followed;
      onLateChange = undefined;
      return shownAtMs;
    }
    return null;
  }

  window.probe = {
    shownAtMs: Promise.resolve(null),
    isTimed: (message) => message.includes('"action"'),
    next(shownBy, followMs = 0) {
      window.probe.shownAtMs = new Promise((resolve) => {
        const giveUp = setTimeout(resolve, 1000, null);
        onAction = () => {
          onAction = undefined;
          clearTimeout(giveUp);
          resolve(answer(shownBy, followMs));
        };
      });
    },
  };
}

export const PROBE_SCRIPT = `(${installProbe.toString()})();`;
