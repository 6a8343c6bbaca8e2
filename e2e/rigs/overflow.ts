// Finds text that does not fit. It runs in the page.

/** One sentence for each piece of text that is cut off, sticks out of its box, or lies on other text. */
export function findOverflow(): string[] {
  const SLACK = 1.5;
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const faults = new Set<string>();
  const nameOf = (element: Element): string => [element.localName, ...element.classList].join('.');

  interface Box {
    left: number;
    right: number;
    top: number;
    bottom: number;
  }
  /** What the letters cover. A line's own box is taller, by an amount that depends on the font. */
  function inkOf(line: DOMRect, size: number): Box {
    const middle = (line.top + line.bottom) / 2;
    return { left: line.left, right: line.right, top: middle - size * 0.36, bottom: middle + size * 0.36 };
  }

  /** Reports the first box that the text leaves. Returns false if the text is scrolled out of sight. */
  function checkBoxes(text: string, ink: Box, parent: Element): boolean {
    let [scrollsAcross, scrollsDown, isLoose, isOnPaint, isSeen] = [false, false, false, false, true];
    for (let element: Element | null = parent; element; element = element.parentElement) {
      const style = getComputedStyle(element);
      if (style.display === 'contents' || style.display === 'inline') continue;
      const box = element.getBoundingClientRect();
      const isOutAcross = ink.left < box.left - SLACK || ink.right > box.right + SLACK;
      const isOutDown = ink.top < box.top - SLACK || ink.bottom > box.bottom + SLACK;
      scrollsAcross ||= /auto|scroll/.test(style.overflowX);
      scrollsDown ||= /auto|scroll/.test(style.overflowY);
      if ((scrollsAcross && isOutAcross) || (scrollsDown && isOutDown)) isSeen = false;
      const isPainted = style.backgroundColor !== 'rgba(0, 0, 0, 0)';
      const clips = style.overflow !== 'visible' || element.matches('.screen-body');
      const holdsAcross = !scrollsAcross && (clips || (isPainted && !isLoose));
      // A title's sticker may sit on the top edge of its panel.
      const holdsDown = !scrollsDown && (clips || (isPainted && !isLoose && !isOnPaint));
      if ((holdsAcross && isOutAcross) || (holdsDown && isOutDown)) {
        faults.add(`"${text}" does not fit in ${nameOf(element)}`);
        break;
      }
      isOnPaint ||= isPainted;
      // A badge may hang over the edge of what it is pinned to.
      isLoose ||= style.position === 'absolute';
    }
    return isSeen;
  }

  const seen: { node: Node; text: string; ink: Box; layer: Element | null }[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    const text = node.textContent?.trim();
    if (!text || !parent?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const layer = parent.closest('.toast, .celebration, .preview, .game-layer, .screen, [data-covers]');
    // Game over shrinks the game's view.
    const zoom = parent.offsetWidth
      ? Math.min(1, parent.getBoundingClientRect().width / parent.offsetWidth)
      : 1;
    const size = zoom * parseFloat(getComputedStyle(parent).fontSize);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      const ink = inkOf(line, size);
      if (line.width > 1 && checkBoxes(text, ink, parent)) seen.push({ node, text, ink, layer });
    }
  }

  for (const [index, one] of seen.entries()) {
    for (const other of seen.slice(index + 1)) {
      const across = Math.min(one.ink.right, other.ink.right) - Math.max(one.ink.left, other.ink.left);
      const down = Math.min(one.ink.bottom, other.ink.bottom) - Math.max(one.ink.top, other.ink.top);
      if (one.node !== other.node && one.layer === other.layer && across > SLACK && down > SLACK) {
        faults.add(`"${one.text}" lies on "${other.text}"`);
      }
    }
  }
  return [...faults];
}
