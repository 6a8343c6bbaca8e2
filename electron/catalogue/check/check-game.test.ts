import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { checkGame } from './check-game.ts';
import { lineOf } from './finding-line.ts';

const root = mkdtempSync(join(tmpdir(), 'tiltbox-check-'));
afterAll(() => rmSync(root, { recursive: true }));

const PAGE = '<!doctype html>\n<script src="game.js"></script>';
const page = (html, others = {}) => ({ 'index.html': `<!doctype html>\n${html}`, ...others });
const script = (code, others = {}) => ({ 'index.html': PAGE, 'game.js': `// Line 1\n${code}`, ...others });
const styles = (css, others = {}) =>
  page('<link rel="stylesheet" href="css/a.css">', { 'css/a.css': `/* Line 1 */\n${css}`, ...others });
const module = (code, others = {}, head = '') =>
  page(`${head}<script type="module" src="js/a.js"></script>`, { 'js/a.js': `\n${code}`, ...others });

function write(files) {
  const folder = mkdtempSync(join(root, 'game'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
const linesFor = async (path) => (await checkGame(path)).findings.map((finding) => lineOf('', finding));
const WASD = `onkeydown = (e) => { if (e.key === 'a') x--; if (e.code === 'KeyD') x++; };`;

test.each([
  [
    page('<script\nsrc="https://cdn.example/p5.js"></script>'),
    /^index.html:3: The script https:\S+ comes from the internet/,
  ],
  [page('<SCRIPT SRC=//cdn.example/a.js></SCRIPT>'), /^index.html:2: The script .* the internet/],
  [
    page('<link rel="stylesheet" href="https://fonts.example/css?a">'),
    /^index.html:2: The style sheet .* the internet/,
  ],
  [page('<img src="http://example.org/cat.png">'), /^index.html:2: The picture .* the internet/],
  [
    page('<base href="https://example.org/"><img src="a.png">', { 'a.png': '' }),
    /:2: The picture a.png comes from the internet/,
  ],
  [page('<audio><source src="a.ogg"><source src="a.mp3"></audio>'), /:2: The sound a.ogg is not among/],
  [page('<script src="gmae.js"></script>', { 'game.js': '' }), /:2: .* Did you mean game.js\?$/],
  [page('<img src="cat.png">', { 'art/cat.png': '' }), /Did you mean art\/cat.png\?$/],
  [page('<img src="../cat.png">'), /:2: The picture ..\/cat.png is outside the game's folder/],
  [page('<img src="C:\\Users\\me\\cat.png">'), /:2: .* is outside the game's folder/],
  [page('<iframe src="https://example.org/embed"></iframe>'), /:2: The box shows no page inside another/],
  [page('<script>\n\nlet a = ;</script>'), /^index.html:4: A syntax error .* ";" is not expected here/],
  [page('<p onclick="alert(1)" onkeydown="">'), /^index.html:2: alert\(\) shows nothing/],
  [
    page('<style>\np { background: url(gone.png) }</style>'),
    /^index.html:3: The picture gone.png is not among/,
  ],
  [
    page('<p style="background: url(https://example.org/a.png)">'),
    /^index.html:2: The picture .* the internet/,
  ],
  [styles('@import "https://fonts.example/a";'), /^css\/a.css:2: The style sheet .* the internet/],
  [
    styles('@font-face { src: url(https://fonts.example/a.woff2) }'),
    /^css\/a.css:2: The font .* the internet/,
  ],
  [styles('p { background: url(a.png) }', { 'a.png': '' }), /^css\/a.css:2: The picture a.png is not among/],
  [script('function f() {\n'), /^game.js:3: A syntax error .* A closing bracket is probably missing/],
  [script('import a from "./a.js";'), /^game.js:2: .* needs type="module"/],
  [
    script('const API = "https://example.org";\nfetch(`${API}/top/${n}`);'),
    /^game.js:3: The file https:\/\/example.org\/top\/ comes from the internet/,
  ],
  [script('x.open("GET", "https://example.org/a");'), /^game.js:2: .* the internet/],
  [script('new WebSocket("ws://localhost:8080");'), /^game.js:2: .* comes from a server/],
  [script('cat.src = "https://example.org/cat.png";'), /^game.js:2: The picture .* the internet/],
  [script('cat.src = "cat.png";'), /^game.js:2: The picture cat.png is not among/],
  [script('new Audio("boing.mp3");'), /^game.js:2: The sound boing.mp3 is not among/],
  [script('this.load.image("sky", "sky.png");'), /^game.js:2: The picture sky.png is not among/],
  [script('location.href = "won.html";'), /^game.js:2: The page won.html is not among/],
  [
    page('<meta http-equiv="refresh" content="0; URL=https://example.org">'),
    /:2: The page .* is on the internet/,
  ],
  [script('window.open("help.html");'), /^game.js:2: window.open\(\) does nothing/],
  [script('const who = prompt("Name?");'), /^game.js:2: prompt\(\) shows nothing/],
  [
    script('tiltbox.gameover(3);'),
    /^game.js:2: There is no tiltbox.gameover. Did you mean tiltbox.gameOver\?/,
  ],
  [script(WASD), /^game.js:2: The game reads the keys A, D, .* left = "A", right = "D"$/],
  [module('import * as THREE from "three";'), /^js\/a.js:2: A browser cannot import "three" by name/],
  [
    module('import "./b.js";', { 'js/b.js': 'import "./c.js";' }),
    /^js\/b.js:1: The script .\/c.js is not among/,
  ],
  [
    module(
      'import "three";',
      {},
      '<script type="importmap">{"imports":{"three":"https://example.org/t.js"}}</script>',
    ),
    /^js\/a.js:2: .* the internet/,
  ],
  [
    page('', { 'tiltbox.toml': 'title = "A"\ncolour = "red"' }),
    /^tiltbox.toml:2: Its tiltbox.toml is not used: .*red/,
  ],
  [{ 'game.html': '' }, /^: It has no index.html/],
])('a fault: %j', async (files, line) => {
  expect(await linesFor(write(files))).toEqual([expect.stringMatching(line)]);
});

test.each([
  [
    script(`onkeydown = (e) => { switch (e.keyCode) { case 37: break; case 82: again(); } };`),
    /the key R, .* b = "R"$/,
  ],
  [script('addEventListener("click", jump);'), /only by mouse or touch/],
  [script('const art = ["https://example.org/a.png"];'), /The picture .* the internet/],
  [script('location.href = "https://example.org";'), /closes a game that goes there/],
  [page('<a href="two.html">', { 'two.html': '\n<img src="gone.png">' }), /^two.html.*gone.png/],
  [script('indexedDB.open("saves");'), /forgets what is in IndexedDB/],
  [script('need("later.js");', { 'later.js': '\nalert(1);' }), /alert/],
])('only a warning: %j', async (files, words) => {
  const lines = await linesFor(write(files));
  expect(lines).toEqual([expect.stringMatching(/:2: Warning: /)]);
  expect(lines[0]).toMatch(words);
});

test.each([
  page(
    '<!-- <script src="https://example.org/a.js"></script> --><a href="https://example.org" target="_blank">Me</a>',
  ),
  page('<link rel="icon" href="gone.ico"><meta property="og:image" content="https://example.org/a.png">'),
  page(
    '<img src="data:image/gif;base64,R0"><img src=""><svg xmlns="http://www.w3.org/2000/svg"><use href="#a"/></svg>',
  ),
  page('<script type="x-shader">void main() {}</script><script nomodule src="gone.js"></script>'),
  page('<img src="Art/My%20Cat.PNG?v=2#a"><img src="/art/my cat.png">', { 'art/my cat.png': '' }),
  page('<audio><source src="a.ogg"><source src="a.mp3"></audio>', { 'a.mp3': '' }),
  page('', { 'build.js': 'this is not JavaScript' }),
  styles('/* url(https://example.org/a.png) */ p { fill: url(#a); background: url(../a.png); : }', {
    'a.png': '',
  }),
  styles('@namespace url(http://www.w3.org/1999/xhtml); @font-face { src: url(a.eot); src: url(a.woff) }', {
    'css/a.woff': '',
  }),
  script('// fetch("https://example.org"); alert(1)\nconst by = "https://example.org", say = "alert(1)";'),
  script('function alert() {}\nalert(1); door.open(); game.confirm();'),
  script('fetch(`levels/${n}.json`); let a = "gone.png"; a = pick(); cat.src = a;'),
  script('this.load.setPath("art"); this.load.image("sky", "sky.png");', { 'art/sky.png': '' }),
  script(WASD, { 'tiltbox.toml': '[keys]\nleft = "a"\nright = "d"' }),
  script(`${WASD} const ways = { ArrowLeft: -1, ArrowRight: 1 };`),
  script('const keys = new Set(); onkeyup = (event) => keys.delete(event.key);'),
  script('class A { #a = b?.c ?? 1n; static {} }'),
  module(
    'import "lib/b.js"; await fetch("a.json");',
    { 'js/b.js': '', 'a.json': '' },
    '<script type="importmap">{"imports":{"lib/":"./js/"}}</script>',
  ),
  page('<script src="https://example.org/1.9/p5.min.js"></script>', { 'lib/p5.js': '' }),
  page('<script src="../shared/phaser.js"></script>', { 'phaser.js': '' }),
  page('<script src="p5.min.js"></script>', {
    'p5.min.js': 'alert(1); fetch("https://example.org/en.json")',
  }),
  { 'index.html': PAGE, 'game.js': Buffer.from('\ufeffconst é = 1;\r\n', 'utf16le') },
])('nothing to say: %j', async (files) => {
  expect(await linesFor(write(files))).toEqual([]);
});

test('a zip is read as its folder would be', async () => {
  const zip = join(root, 'zipped.zip');
  writeFileSync(zip, zipSync({ wrapper: { 'index.html': strToU8(PAGE), 'game.js': strToU8('\nalert(1)') } }));
  expect(await linesFor(zip)).toEqual([expect.stringMatching(/^game.js:2: alert/)]);
});

test('a link, or too many files, is refused as on the box', async () => {
  const linked = write(page(''));
  symlinkSync('index.html', join(linked, 'other.html'));
  expect(await linesFor(linked)).toEqual([expect.stringContaining('other.html is a link')]);
  const zip = join(root, 'many.zip');
  writeFileSync(
    zip,
    zipSync(Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [at, new Uint8Array()])), {
      level: 0,
    }),
  );
  expect(await linesFor(zip)).toEqual([expect.stringContaining('more than 2000 files')]);
});

test('whatever an address is, every file can be checked', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.string(), fc.webUrl(), fc.string({ unit: fc.constantFrom(...'%e9/.\\:?#[') })),
      async (address) => {
        const quoted = JSON.stringify(address);
        const files = script(`fetch(${quoted}); import(${quoted});`, {
          'index.html': `<img src=${quoted}>${PAGE}`,
        });
        expect((await linesFor(write(files))).join()).not.toContain('could not be checked');
      },
    ),
    { seed: 1, numRuns: 40 },
  ));
