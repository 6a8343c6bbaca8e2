// The parts of `expectToFit` that run in the page.
import type { Alike } from './canvas-text.ts';

export interface Findings {
  faults: string[];
  /** All the words on screen. */
  texts: string[];
}

/** Sets the box's own language, and resolves once it is shown. */
export function showLanguage(language: string, alike: Alike[]): Promise<void> {
  const fresh = { alike, met: new Set(), drawn: new Set(), faults: new Set() };
  if (window.canvasWatch) Object.assign(window.canvasWatch, fresh);
  window.tap.send({ type: 'settings', settings: { language } });
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    if (document.documentElement.lang === language) resolve();
    else observer.observe(document.documentElement, { attributeFilter: ['lang'] });
  });
}

/** `find` is `findOverflow`. */
export async function inspect(alike: Alike[], find: () => string[]): Promise<Findings> {
  const { canvasWatch, stepFrames } = window as Partial<Window>;
  stepFrames?.(2);
  // The page's own observers lay parts out again before a frame. The test may have stopped its clock and its frames.
  await new Promise<void>((resolve) => {
    const observer = new ResizeObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body);
  });
  const faults = find();
  if (document.fonts.status === 'loading') return document.fonts.ready.then(() => inspect(alike, find));
  const nodes: Text[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const { name, pattern, texts } of alike) {
    const node = nodes.find(
      (each) =>
        each.parentElement?.checkVisibility({ visibilityProperty: true }) &&
        new RegExp(pattern).test(each.data),
    );
    if (!node && !canvasWatch?.met.has(name)) faults.push(`nothing like ${name} is on screen`);
    if (!node) continue;
    const { data } = node;
    for (node.data of texts) faults.push(...find());
    node.data = data;
  }
  const labels = [...document.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel ?? '');
  return {
    faults: [...new Set([...faults, ...(canvasWatch?.faults ?? [])])],
    texts: [...nodes.map(({ data }) => data), ...labels, ...(canvasWatch?.drawn ?? [])],
  };
}
