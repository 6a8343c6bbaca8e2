import { type Sprite, spriteContext } from '../../kit/view/drawing.ts';

/** The sprite without its empty margins. Turning one costs the same for each of its pixels, empty or not. */
export function trim(sprite: Sprite): Sprite {
  const { width, height } = sprite.image;
  const whole = sprite.image.getContext('2d')?.getImageData(0, 0, width, height);
  if (!whole) return sprite;
  const pixels = new Uint32Array(whole.data.buffer);
  function isEmpty(first: number, step: number, count: number): boolean {
    // No line in the art is thin enough to slip between every third pixel.
    for (let index = 0; index < count; index += 3) if (pixels[first + index * step] !== 0) return false;
    return true;
  }

  let [left, top, right, bottom] = [0, 0, width - 1, height - 1];
  while (top < bottom && isEmpty(top * width, 1, width)) top++;
  while (bottom > top && isEmpty(bottom * width, 1, width)) bottom--;
  while (left < right && isEmpty(top * width + left, width, bottom - top + 1)) left++;
  while (right > left && isEmpty(top * width + right, width, bottom - top + 1)) right--;
  // A margin keeps the tips that were stepped over, and lets a turned edge fade out.
  const margin = 3;
  const context = spriteContext(right - left + 1 + 2 * margin, bottom - top + 1 + 2 * margin);
  context.putImageData(whole, margin - left, margin - top);
  return {
    image: context.canvas,
    originX: sprite.originX - left + margin,
    originY: sprite.originY - top + margin,
  };
}
