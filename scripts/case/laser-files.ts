// Writes the files for the laser cutter: red hairlines to cut, and black shapes to engrave.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { render, type Settings } from './openscad.ts';
import { isHole, type Outline, outlinesOf, sheetNeeded } from './outlines.ts';

const SHEETS = ['test', 'lid', 'floor'] as const;

function laserFile(title: string, cut: readonly Outline[], engraved: readonly Outline[]): string {
  const [width, height] = sheetNeeded(cut);
  const round = (mm: number): number => Number(mm.toFixed(3));
  const pathOf = (outline: Outline): string =>
    `M${outline.map(([x, y]) => `${round(x)} ${round(height - y)}`).join('L')}Z`;
  // A piece can shift once its edge is cut, so its holes come first.
  const inOrder = [...cut.filter(isHole), ...cut.filter((outline) => !isHole(outline))];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">`,
    `<title>${title}</title>`,
    `<path id="engrave" fill="#000" fill-rule="evenodd" d="${engraved.map(pathOf).join('')}"/>`,
    '<g id="cut" fill="none" stroke="#f00" stroke-width="0.1">',
    ...inOrder.map((outline) => `<path d="${pathOf(outline)}"/>`),
    '</g>',
    '</svg>\n',
  ].join('\n');
}

/** Returns a line about each file. */
export function writeLaserFiles(settings: Settings, folder: string): string[] {
  mkdirSync(folder, { recursive: true });
  return SHEETS.map((sheet) => {
    const draw = (view: string): Outline[] => outlinesOf(render('svg', { ...settings, sheet, view }));
    const [file, cut] = [join(folder, `${sheet}.svg`), draw('cut')];
    writeFileSync(file, laserFile(`The Tiltbox case's ${sheet} sheet`, cut, draw('engrave')));
    return `${file}, ${sheetNeeded(cut).join(' x ')} mm`;
  });
}
