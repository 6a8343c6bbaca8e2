// Finds the part of a page that is the game, among its headings, instructions and empty margins.
import type { Rect, Size } from './protocol.ts';

/** Anything smaller is a sprite or a button, and no playing field. */
const LEAST_FIELD = { canvas: 64 * 48, box: 200 * 150 };
/** What lies around the field is kept in view while the field stays this large beside its size alone. */
const LEAST_SHARE = 0.68;
/** A score usually stands above the field, and instructions below. */
const BELOW_COUNTS = 8;
const MOST_ELEMENTS = 600;
const PICTURES = 'canvas, img, svg, video, button, input, select';

interface Piece extends Rect {
  element?: Element;
}

const areaOf = ({ width, height }: Size): number => width * height;

export function union(one: Rect, other: Rect): Rect {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  const right = Math.max(one.x + one.width, other.x + other.width);
  const bottom = Math.max(one.y + one.height, other.y + other.height);
  return { x, y, width: right - x, height: bottom - y };
}

function overlap(one: Rect, other: Rect): Rect {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const right = Math.min(one.x + one.width, other.x + other.width);
  const bottom = Math.min(one.y + one.height, other.y + other.height);
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

export const scaleToFit = (size: Size, room: Size): number =>
  Math.min(room.width / size.width, room.height / size.height);

export function largestCanvas(): HTMLCanvasElement | undefined {
  const sizeOf = (canvas: HTMLElement): number => canvas.offsetWidth * canvas.offsetHeight;
  // Of layers that are alike, the last is on top.
  return [...document.querySelectorAll('canvas')].sort((a, b) => sizeOf(a) - sizeOf(b)).at(-1);
}

export const isClear = (colour: string): boolean => /^rgba\(.*, 0\)$/.test(colour);

/** Everything that draws: text, pictures, and boxes with a background or a border. */
function piecesOf(body: HTMLElement): Piece[] {
  const pieces: Piece[] = [];
  const range = document.createRange();
  let elements = 0;

  function add(whole: Rect, clip: Rect | undefined, element?: Element): void {
    const { x, y, width, height } = clip ? overlap(whole, clip) : whole;
    const rect = { x: x + scrollX, y: y + scrollY, width, height };
    // Pages hide things by moving them far off to the left or the top.
    if (areaOf(rect) > 1 && rect.x + width > 0 && rect.y + height > 0) pieces.push({ ...rect, element });
  }

  /** `clip` is the box outside which an element above this node hides what it holds. */
  function visit(node: Node, clip?: Rect): void {
    if (node instanceof Text && node.data.trim() !== '') {
      range.selectNode(node);
      add(range.getBoundingClientRect(), clip);
    }
    if (!(node instanceof Element) || elements++ > MOST_ELEMENTS) return;
    // A link to its author's site, such as a ribbon in a corner, is no part of the game.
    if (node.matches('a[href^="http"]')) return;
    const style = getComputedStyle(node);
    if (style.display === 'none' || style.visibility === 'hidden' || style.opacity === '0') return;
    if (node.matches(PICTURES)) return add(node.getBoundingClientRect(), clip, node);
    const rect = node.getBoundingClientRect();
    const isPainted =
      !isClear(style.backgroundColor) || style.backgroundImage !== 'none' || style.borderLeftWidth !== '0px';
    // A backdrop as wide as the window is no field, but may have one on it.
    const isBackdrop = Math.abs(rect.width - body.clientWidth) < 1 || Math.abs(rect.width - innerWidth) < 1;
    if (isPainted && !isBackdrop) add(rect, clip, node);
    // What moves about inside a field may stray outside it.
    const isField = isPainted && !isBackdrop && !node.querySelector('canvas');
    // A backdrop hides what the window is too small for, and that must be measured to enlarge the window.
    const hides = style.overflow !== 'visible' && style.position !== 'static' && !isBackdrop;
    if (!isField) for (const child of node.childNodes) visit(child, hides ? rect : clip);
  }

  for (const child of body.childNodes) visit(child);
  return pieces;
}

function distance(from: Rect, to: Rect): number {
  const whole = union(from, to);
  const below = whole.y + whole.height - (from.y + from.height);
  return whole.width - from.width + (from.y - whole.y) + BELOW_COUNTS * below;
}

/** The playing field alone, and with what belongs to it. Nothing for a page that has no clear field. */
export function findGame(screen: Size): { field: Rect; whole: Rect } | undefined {
  const pieces = document.body ? piecesOf(document.body) : [];
  const bySize = pieces.filter(({ element }) => element).sort((a, b) => areaOf(b) - areaOf(a));
  const canvas = bySize.find(({ element }) => element?.matches('canvas'));
  const box = bySize.find((piece) => areaOf(piece) >= LEAST_FIELD.box);
  const isCanvasGame = canvas && areaOf(canvas) >= Math.max(LEAST_FIELD.canvas, box ? areaOf(box) / 4 : 0);
  const found = isCanvasGame ? canvas : box;
  if (!found) return undefined;

  const field = union(found, found);
  const least = LEAST_SHARE * scaleToFit(field, screen);
  let whole = field;
  for (const piece of pieces.sort((a, b) => distance(field, a) - distance(field, b))) {
    const wider = union(whole, piece);
    if (scaleToFit(wider, screen) >= least) whole = wider;
  }
  return { field, whole };
}
