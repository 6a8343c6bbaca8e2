// The colours and shapes that the manual's drawings share.
export const INK = '#160d2e';
const PAPER = '#fff4dc';
export const RED = '#d63c3c';
export const BLUE = '#1879b8';
export const GREEN = '#15865a';
export const PURPLE = '#8a52d6';
export const ORANGE = '#c96a00';
export const YELLOW = '#ffd23f';
export const MINT = '#45e0a0';
export const METAL = '#d5d8e0';

export const OUTLINED = `stroke="${INK}" stroke-width="2.5"`;
export const BOLD = 'font-weight="bold"';
export const CENTRED = 'text-anchor="middle"';
export const ENDING = 'text-anchor="end"';

export const text = (x: number, y: number, words: string | number, more = ''): string =>
  `<text x="${x}" y="${y}" ${more}>${words}</text>`;

export const circle = (x: number, y: number, radius: number, fill: string, more = ''): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" ${more}/>`;

export const rect = (x: number, y: number, width: number, height: number, fill: string, more = ''): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${more}/>`;

export const wire = (path: string, colour: string, isOptional = false): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="4" stroke-linejoin="round"${isOptional ? ' stroke-dasharray="8 5"' : ''}/>`;

export const pointer = (path: string): string =>
  `<path d="${path}" fill="none" stroke="${INK}" stroke-width="1.5"/>`;

export function caption(x: number, y: number, name: string, note: string, anchor = ''): string[] {
  return [text(x, y - 2, name, `${BOLD} font-size="16" ${anchor}`), text(x, y + 16, note, anchor)];
}

export const WIDTH = 720;

export function picture(title: string, height: number, shapes: readonly string[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="14" fill="${INK}">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${height}" rx="12" fill="${PAPER}"/>`,
    ...shapes,
    '</svg>\n',
  ].join('\n');
}
