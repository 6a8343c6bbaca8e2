import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const CONTENTS = 'docs/README.md';
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));
const manual = filesIn('docs').filter((path) => path.endsWith('.md'));
const pages = ['README.md', ...manual];

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^ *```[^]*?^ *```/gm, '');

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

/** Where a page's links and pictures lead, as paths from the project's root. Web addresses are left out. */
const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(#[^)]*)?\)/g)].map(
    ([, path, anchor = '']) => (path ? join(dirname(page), path) : page) + anchor,
  );

function isBroken(link) {
  const [path, anchor] = link.split('#');
  return !existsSync(path) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
}

test('every link, anchor and picture in the manual exists', () => {
  const broken = pages.flatMap((page) =>
    linksOf(page)
      .filter(isBroken)
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the contents list every page', () => {
  const listed = [CONTENTS, ...linksOf(CONTENTS)];
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});

test('every picture is on a page', () => {
  const shown = pages.flatMap(linksOf);
  expect(filesIn('docs/images').filter((picture) => !shown.includes(picture))).toEqual([]);
});

test('every source file that the manual names exists', () => {
  const path = /`((?:apps|bench|e2e|electron|firmware-protocol|renderer|scripts)\/[\w./-]*(?:\.\w+|\/))`/g;
  const named = pages.flatMap((page) => [...proseOf(page).matchAll(path)].map(([, name]) => name));
  expect(named).toContain('apps/index.ts');
  // The reader makes apps/berries by following a guide.
  expect(named.filter((name) => !name.startsWith('apps/berries') && isBroken(name))).toEqual([]);
});

test('every page that the code names exists', () => {
  const folders = [
    'apps',
    'bench',
    'case',
    'deploy',
    'e2e',
    'electron',
    'firmware-protocol',
    'renderer',
    'scripts',
  ];
  const search = ['-rIohE', '--exclude-dir=fixtures', 'docs/[a-z0-9-]+\\.md(#[a-z0-9-]+)?'];
  const found = execFileSync('grep', [...search, ...folders, 'install.sh', 'tiltbox.example.toml']);
  const named = String(found).trim().split('\n');
  expect(named).toContain('docs/protocol.md');
  expect(named.filter(isBroken)).toEqual([]);
});
