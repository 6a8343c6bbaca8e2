import { type RefObject, useLayoutEffect, useRef } from 'react';

/** Marks an element `data-crowded` while its children would not fit side by side. `content` changes when they do. */
export function useCrowding(content: string): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => {
      element.removeAttribute('data-crowded');
      element.toggleAttribute('data-crowded', element.scrollWidth > element.clientWidth);
    };
    // Its first call comes before the next paint, and forces no layout in the middle of a press.
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    document.fonts.addEventListener('loadingdone', measure);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', measure);
    };
  }, [content]);
  return ref;
}
