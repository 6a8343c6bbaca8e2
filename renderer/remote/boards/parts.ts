import { formatScore } from '../../../apps/kit/view/format.ts';
import type { BoardsView } from '../../../electron/ipc/phone-wire.ts';
import { nameOf, PICTURE_OUTLINE, PICTURES } from '../../../electron/ipc/pictures.ts';
import { html, svg } from '../dom.ts';

type Entry = BoardsView['boards'][number]['entries'][number];

/** Initials, or a picture with the number that tells it from others like it. */
export function who({ initials, picture, number }: Omit<Entry, 'score'>): HTMLElement {
  const name = nameOf({ initials, picture, number });
  if (!picture) return html('span', { class: 'who' }, name);
  const paths = PICTURES[picture].map(([fill, path]) => svg('path', { fill, d: path }));
  const drawing = svg(
    'svg',
    { viewBox: '0 0 24 24', stroke: PICTURE_OUTLINE, 'data-picture': picture },
    ...paths,
  );
  return html('span', { class: 'who' }, drawing, name);
}

export function placeRow(
  place: number | undefined,
  entry: Omit<Entry, 'score'> & { score?: number },
): HTMLElement {
  return html(
    'li',
    { 'data-place': place ?? '' },
    html('span', { class: 'medal' }, String(place ?? '')),
    who(entry),
    html('span', { class: 'points' }, entry.score === undefined ? '' : formatScore(entry.score)),
  );
}
