// The printable page's look. It is light on ink, and no size of paper is asked for.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../system/paths.ts';
import { INK } from './art.ts';
import { Markup } from './markup.ts';

const FONT_FILES = {
  Fredoka: /^fredoka-latin-500-.*\.woff2$/,
  'Lilita One': /^lilita-one-latin-400-.*\.woff2$/,
};
/** Japanese comes from the computer that prints, since its font would make the page ten times the size. */
const OTHER_FONTS = "'Hiragino Maru Gothic ProN', 'Yu Gothic', Meiryo, sans-serif";

const RULES = `
@page { margin: 12mm; }
* { box-sizing: border-box; margin: 0; }
html { color: ${INK}; font: 11pt/1.25 Fredoka, ${OTHER_FONTS}; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
h1, h2, h3, b, .award, .medal { font-family: 'Lilita One', ${OTHER_FONTS}; font-weight: 400; }
svg { stroke-linejoin: round; stroke-linecap: round; }
.shared { position: absolute; width: 0; height: 0; }
h1, h2, .occasion, .game { overflow-wrap: anywhere; }
.logo { display: inline-flex; gap: .5mm; white-space: nowrap; }
.logo b { width: 6mm; border: .4mm solid; border-radius: 1.4mm; font-size: 13pt; line-height: 7mm; text-align: center; rotate: -5deg; }
.logo b:nth-child(even) { rotate: 4deg; }

.standings header { display: flex; align-items: center; justify-content: space-between; gap: 8mm; padding: 0 1mm 3mm 0; border-bottom: 1mm solid; }
h1 { font-size: 26pt; line-height: 1.1; }
.standings h2 { margin: 8mm 0 1mm; font-size: 18pt; break-after: avoid; }
.standings h3 { margin: 4mm 0 0; font-size: 13pt; break-after: avoid; }
small, .remark, header p { color: #574a85; font: 11pt Fredoka, ${OTHER_FONTS}; }
small { margin-left: 2mm; }
.remark { margin: 2mm 0; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
tr { break-inside: avoid; }
th, td { padding: .9mm 3mm; border-bottom: .2mm solid #cfc7ea; text-align: left; white-space: nowrap; }
th { width: 27mm; border-bottom: .5mm solid; font-size: 9.5pt; font-weight: 400; }
th:first-child { width: 19mm; }
th:last-child { width: auto; }
td b { letter-spacing: .05em; }
.figure { padding-right: 6mm; text-align: right; }
td svg { width: 4.6mm; height: 4.6mm; margin: -1mm 1.5mm -1mm 0; }
td .dot { width: 3.4mm; }

/* 250 mm fits Letter. A4 is taller and narrower. */
.certificate { position: relative; display: flex; flex-direction: column; align-items: center; justify-content: space-between;
  width: 182mm; height: 250mm; margin: 0 auto; padding-bottom: 9mm; overflow: hidden; border: 1.6mm solid; border-radius: 9mm;
  text-align: center; break-inside: avoid; break-after: page; }
.certificate:last-child { break-after: auto; }
.certificate > * { flex: none; max-width: 160mm; }
.certificate .bunting { width: 100%; max-width: none; }
.certificate h2 { font-size: 52pt; line-height: 1.1; }
.occasion { font-size: 19pt; line-height: 1.15; }
.certificate .medal { flex: 0 1 auto; width: 112mm; min-height: 0; }
.award { font-size: 36pt; line-height: 1.1; }
.game { font-size: 24pt; }
.details { color: #574a85; font-size: 15pt; }
.who { display: flex; gap: 3mm; }
.who b { width: 21mm; border: 1mm solid; border-radius: 4mm; background: #fff4dc; font-size: 48pt; line-height: 23mm; rotate: -3deg; }
.who b:nth-child(even) { rotate: 3deg; }
.who .picture { width: 27mm; height: 27mm; }
.line { padding-top: 1mm; border-top: .4mm solid; font-size: 10pt; }
.name { width: 120mm; margin-top: 11mm; }
footer { display: grid; grid-template-columns: 1fr auto 1fr; align-items: end; gap: 7mm; width: 160mm; min-height: 14mm; }

label { cursor: pointer; }
label::after { content: ''; display: block; height: 1.5mm; }
#standings:not(:checked) ~ .standings, #podium:not(:checked) ~ .podium, #prizes:not(:checked) ~ .prizes { display: none; }
@media screen {
  body { width: 202mm; margin: 0 auto; padding: 10mm; }
  .choose { margin-bottom: 2mm; }
  input { margin-right: 2mm; }
  .standings, .certificate { margin-top: 10mm; }
}
@media print {
  .choose, input, label { display: none; }
  #standings:checked ~ .podium, #standings:checked ~ .prizes, #podium:checked ~ .prizes { break-before: page; }
}
@media print and (max-aspect-ratio: 72/100) { .certificate { height: 270mm; } }
`;

/** With the kiosk's own two fonts inside it, so that the page needs no other file. */
export async function loadStyle(): Promise<Markup> {
  const folder = packagePath('dist/web/assets');
  const names = await readdir(folder);
  const faces = Object.entries(FONT_FILES).map(async ([family, pattern]) => {
    const name = names.find((each) => pattern.test(each));
    if (!name) throw new Error(`the font ${family} is missing from ${folder}`);
    const font = await readFile(join(folder, name), 'base64');
    return `@font-face { font-family: '${family}'; src: url(data:font/woff2;base64,${font}); }`;
  });
  return new Markup((await Promise.all(faces)).join('\n') + RULES);
}
