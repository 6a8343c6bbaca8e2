// Turns drawings into the text of an SVG file.
import type { Drawing, Shape } from '../../kit/view/drawing.ts';

/** Long fractions only make the file larger. */
const rounded = (path: string): string => path.replace(/\d*\.\d{4,}/g, (figure) => Number(figure).toFixed(2));

export function pathsOf(shapes: readonly Shape[]): string {
  return shapes
    .map(({ path, fill = 'none', stroke, strokeWidth }) => {
      const outline = stroke ? ` stroke="${stroke}" stroke-width="${strokeWidth}"` : '';
      return `<path d="${rounded(path)}" fill="${fill}"${outline}/>`;
    })
    .join('\n');
}

export const placed = ({ shapes }: Drawing, x: number, y: number, scale = 1, degrees = 0): string =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">\n${pathsOf(shapes)}\n</g>`;

export const svg = (viewBox: string, parts: readonly string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" stroke-linecap="round" stroke-linejoin="round">\n${parts.join('\n')}\n</svg>\n`;
