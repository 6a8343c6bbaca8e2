// Watches the words that games draw on canvases, which `findOverflow` cannot see.

/** Phrases that take turns in one place, in one language. */
export interface Alike {
  name: string;
  /** Matches any of them, whatever is in its gaps. */
  pattern: string;
  texts: string[];
}

export interface CanvasWatch {
  /** Any one of these is drawn as the widest of its kind. */
  alike: Alike[];
  met: Set<string>;
  drawn: Set<string>;
  faults: Set<string>;
  /** While set, no sprite is copied, which makes a long game quick to get through. */
  isHurrying?: boolean;
}

declare global {
  interface Window {
    canvasWatch?: CanvasWatch;
  }
}

/** Runs in the page, before its own code. */
export function watchCanvases(): void {
  /** Games shrink long words to fit, and below this they cannot be read. */
  const LEAST_PIXELS = 8;
  const watch: CanvasWatch = { alike: [], met: new Set(), drawn: new Set(), faults: new Set() };
  window.canvasWatch = watch;
  const wordsOn = new WeakMap<object, string>();

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    type Pen = CanvasRenderingContext2D;
    const { measureText, fillText, strokeText, drawImage } = prototype as Pen;

    function widest(pen: Pen, text: string): string {
      const kind = watch.alike.find(({ pattern }) => new RegExp(pattern).test(text));
      if (!kind) return text;
      watch.met.add(kind.name);
      const widthOf = (each: string): number => measureText.call(pen, each).width;
      return kind.texts.reduce((one, other) => (widthOf(other) > widthOf(one) ? other : one));
    }

    function check(pen: Pen, text: string, x: number, y: number): void {
      const { actualBoundingBoxLeft: before, actualBoundingBoxRight: after } = measureText.call(pen, text);
      const place = pen.getTransform();
      const ends = [x - before, x + after].map((end) => place.transformPoint({ x: end, y }).x);
      if (ends.some((end) => end < -1 || end > pen.canvas.width + 1))
        watch.faults.add(`"${text}" is cut off`);
      const pixels = parseFloat(pen.font) * Math.hypot(place.a, place.b);
      if (pixels < LEAST_PIXELS && document.body.dataset.screen === 'playing') {
        watch.faults.add(`"${text}" is shrunk to ${pixels.toFixed(1)} pixels`);
      }
    }

    Object.assign(prototype, {
      measureText(this: Pen, text: string) {
        return measureText.call(this, widest(this, text));
      },
      strokeText(this: Pen, text: string, x: number, y: number) {
        strokeText.call(this, widest(this, text), x, y);
      },
      fillText(this: Pen, wanted: string, x: number, y: number) {
        const text = widest(this, wanted);
        fillText.call(this, text, x, y);
        if (!/\p{L}{2}/u.test(text)) return;
        watch.drawn.add(text);
        wordsOn.set(this.canvas, text);
        check(this, text, x, y);
      },
      drawImage(this: Pen, image: ImageBitmap, ...place: number[]) {
        if (watch.isHurrying) return;
        Reflect.apply(drawImage, this, [image, ...place]);
        const text = this.canvas.isConnected && wordsOn.get(image);
        const width = place.length > 2 ? place[place.length - 2] : image.width;
        if (text && (width ?? 0) > this.canvas.width) watch.faults.add(`"${text}" is wider than the game`);
      },
    });
  }

  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const bitmap = transferToImageBitmap.call(this);
    const text = wordsOn.get(this);
    wordsOn.delete(this);
    if (text) wordsOn.set(bitmap, text);
    return bitmap;
  };
}
