export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

/** Brings any number, negative ones too, into the range from 0 up to `size`. */
export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

export function lerp(from: number, to: number, blend: number): number {
  return from + (to - from) * blend;
}

/** The item that many steps along from `current`, wrapping around. */
export function cycle<Item>(items: readonly Item[], current: Item, step: number): Item {
  return items[wrap(items.indexOf(current) + step, items.length)] ?? current;
}
