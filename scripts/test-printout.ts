// Opens the saved results in real LibreOffice and prints them with real Chromium, in every language.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { Command } from 'commander';
import { decodeXML } from 'entities';
import { LANGUAGES } from '../apps/kit/languages.ts';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { ODD_INITIALS, sampleFair } from '../e2e/rigs/sample-results.ts';
import { resultFiles } from '../electron/export/results/files.ts';
import { loadTranslator } from '../electron/system/translator.ts';
import { outputOf, runScript } from './package/shell.ts';

const OUT = resolve('release/printout');

/** The event's name, and what a spreadsheet in that country expects: Windows' number for the locale, and a separator. */
const TRIALS: Record<string, { name: string; locale: number; separator: string }> = {
  en: { name: "St Mary's Spring Fair", locale: 2057, separator: ',' },
  es: { name: '=1+1', locale: 3082, separator: ';' },
  fr: { name: '<b>Fête</b>; @été, "=2+2"', locale: 1036, separator: ';' },
  de: { name: 'W'.repeat(60), locale: 1031, separator: ';' },
  ja: { name: '春まつり 2026', locale: 1041, separator: ',' },
};

/** Each cell as LibreOffice holds it, such as `string 007` or `float 72`. It is asked to find dates as Excel does. */
function openInCalc(folder: string, file: string, locale: number, separator: string): string[][] {
  const filter = `--infilter=CSV:${separator.charCodeAt(0)},34,76,1,,${locale},false,true`;
  const profile = `-env:UserInstallation=${pathToFileURL(resolve('.cache/libreoffice')).href}`;
  outputOf('soffice', [
    profile,
    '--headless',
    filter,
    '--convert-to',
    'fods',
    '--outdir',
    folder,
    join(folder, file),
  ]);
  const rows = readFileSync(join(folder, file.replace('.csv', '.fods')), 'utf8')
    .split('<table:table-row ')
    .slice(1);
  return rows.map((row) =>
    row
      .split('<table:table-cell')
      .slice(1)
      .flatMap((cell) => {
        const [, type] = /office:value-type="(\w+)"/.exec(cell) ?? [];
        const [, value = ''] =
          /office:(?:date-)?value="(.*?)"/.exec(cell) ?? /<text:p>(.*?)<\/text:p>/.exec(cell) ?? [];
        return Array<string>(Number(/columns-repeated="(\d+)"/.exec(cell)?.[1] ?? 1)).fill(
          type ? `${type} ${decodeXML(value)}` : '',
        );
      }),
  );
}

function checkSpreadsheet(
  folder: string,
  file: string,
  { name, locale, separator }: (typeof TRIALS)[string],
): void {
  const [header, ...rows] = openInCalc(folder, file, locale, separator);
  assert.equal(header?.[0], 'string game');
  assert.equal(rows.length, 62);
  assert.deepEqual(
    [1, 5, 7, 8].map((at) => rows[0]?.[at]),
    ['float 1', 'float 72', 'date 2026-03-04T14:30:05', `string ${name}`],
  );
  const initials = rows.map((row) => row[3]);
  for (const odd of ODD_INITIALS) assert(initials.includes(`string ${odd}`), `${odd} did not stay text.`);
  assert(initials.every((cell) => /^string ...$/.test(cell ?? '')));
}

async function checkPage(page: Page, folder: string, file: string, name: string): Promise<string> {
  await page.goto(pathToFileURL(join(folder, file)).href);
  assert.equal(await page.locator('h1').textContent(), name);
  const certificates = await page.locator('.certificate').count();
  const isCutOff =
    '[...document.querySelectorAll(".certificate")].some((it) => it.scrollHeight > it.clientHeight)';
  assert(!(await page.evaluate(isCutOff)), 'A certificate does not fit its frame.');

  const print = async (format: string, as: string): Promise<number> => {
    const path = join(folder, `${as}-${format}.pdf`);
    await page.pdf({ path, format });
    return Number(/Pages: +(\d+)/.exec(outputOf('pdfinfo', [path]))?.[1]);
  };
  for (const format of ['A4', 'Letter']) {
    const all = await print(format, 'all');
    for (const box of ['#podium', '#prizes']) await page.uncheck(box);
    assert.equal(
      all - (await print(format, 'standings')),
      certificates,
      `A certificate is not one page of ${format}.`,
    );
    for (const box of ['#podium', '#prizes']) await page.check(box);
  }
  return `${certificates} certificates`;
}

async function testPrintout(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    for (const { tag } of LANGUAGES) {
      const trial = TRIALS[tag];
      if (!trial) {
        console.log(`SKIPPED ${tag}, which has no trial`);
        continue;
      }
      const folder = join(OUT, tag);
      mkdirSync(folder, { recursive: true });
      const files = await resultFiles([sampleFair(trial.name)], await loadTranslator(tag));
      for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
      const [csv = '', html = ''] = Object.keys(files);
      checkSpreadsheet(folder, csv, trial);
      console.log(
        `ok ${tag}: the spreadsheet, and ${await checkPage(page, folder, html, trial.name)} on A4 and Letter`,
      );
    }
    assert.deepEqual(
      fetched.filter((url) => !/^(data:|file:.*\.html$)/.test(url)),
      [],
    );
  } finally {
    await browser.close();
  }
  console.log(`The PDFs are in ${OUT}.`);
}

await runScript(
  new Command('test:printout')
    .description('Opens saved results in LibreOffice, and prints them with Chromium.')
    .action(testPrintout),
);
