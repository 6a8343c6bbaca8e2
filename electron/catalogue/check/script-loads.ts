// Finds the files and servers that a script asks for.
import type { AnyNode } from 'acorn';
import { nameOf, type Names } from './syntax.ts';
import type { Kind, Load, Notes, Source } from './types.ts';

/** Each is a function's name, what it loads, and which of its arguments is the address. */
const LOADERS: [name: RegExp, kind: Kind, argument?: number][] = [
  [
    /^(fetch|Request|WebSocket|EventSource|navigator\.sendBeacon|(\$|jQuery|axios)\.(get|getJSON|post|ajax))$/,
    'file',
  ],
  [/^Audio$/, 'sound'],
  [/^Worker$/, 'worker'],
  [/^importScripts$/, 'script'],
  [/^(document\.)?location\.(assign|replace)$/, 'page'],
  // p5.js
  [/^(\w+\.)?loadImage$/, 'picture'],
  [/^(\w+\.)?loadFont$/, 'font'],
  [/^(\w+\.)?loadSound$/, 'sound'],
  [/^(\w+\.)?load(JSON|Strings|Table|Model)$/, 'file'],
  // Phaser
  [/\.load\.setBaseURL$/, 'file'],
  [/\.load\.(image|spritesheet|atlas|svg|bitmapFont)$/, 'picture', 1],
  [/\.load\.audio$/, 'sound', 1],
  [/\.load\.(json|text|tilemapTiledJSON)$/, 'file', 1],
];
const ENDINGS: [ending: RegExp, kind: Kind][] = [
  [/\.m?js$/i, 'script'],
  [/\.css$/i, 'style sheet'],
  [/\.(png|jpe?g|gif|webp|avif|svg)$/i, 'picture'],
  [/\.(mp3|ogg|wav|m4a)$/i, 'sound'],
  [/\.(mp4|webm)$/i, 'video'],
  [/\.(woff2?|ttf|otf)$/i, 'font'],
];
const REMOTE = /^\s*((https?|wss?):)?\/\/[\w[]/i;

const kindByEnding = (address: string): Kind | undefined =>
  ENDINGS.find(([ending]) => ending.test(address.replace(/[?#].*/s, '')))?.[1];

/** Returns a function to call with each node of the script, and its line. */
export function loadFinder(
  source: Source,
  names: Names,
  notes: Notes,
): (node: AnyNode, line: number) => void {
  const { file, url, base } = source;

  /** `mayBeName` is for a library's or the game's own function, which may put a folder before a local name. */
  function load(node: AnyNode | undefined, line: number, kind?: Kind, mayBeName = false): void {
    const choices = node?.type === 'ArrayExpression' ? node.elements : [node];
    const known = choices.map((choice) => names.textOf(choice));
    const [first] = known;
    if (!first) return;
    const isRemote = REMOTE.test(first.text);
    if (!isRemote && (!first.isWhole || (mayBeName && !/\.\w{2,5}$/.test(first.text)))) return;
    const addresses = known.map(({ text }) => text);
    const loaded = kind ?? kindByEnding(first.text) ?? 'file';
    // A button that leads to another site is like a plain link, which the player need not follow.
    const isSure = !(isRemote && kind === 'page');
    notes.load({ file, line, kind: loaded, addresses, base, isSure, mayHaveFolder: mayBeName });
  }

  function loadModule(node: AnyNode, line: number, kind: Load['kind']): void {
    const { text, isWhole } = names.textOf(node);
    if (isWhole || REMOTE.test(text))
      notes.load({ file, line, kind, addresses: [text], base: url, isSure: true, isImport: true });
  }

  function call(name: string, given: AnyNode[], line: number): void {
    const [first, second] = given;
    const [, kind, at = 0] = LOADERS.find(([pattern]) => pattern.test(name)) ?? [];
    const word = kind || !/\.(open|setAttribute)$/.test(name) ? '' : names.textOf(first).text;
    if (kind) load(given[at], line, kind, /load/.test(name) || names.declared.has(name));
    else if (name.endsWith('.open') && /^(get|post|put)$/i.test(word)) load(second, line, 'file');
    else if (word === 'src') load(second, line, undefined, true);
  }

  return (node, line) => {
    switch (node.type) {
      case 'ImportDeclaration':
      case 'ExportAllDeclaration':
      case 'ExportNamedDeclaration':
        if (node.source) loadModule(node.source, line, node.attributes.length > 0 ? 'file' : 'module');
        return;
      case 'ImportExpression':
        return loadModule(node.source, line, node.options ? 'file' : 'module');
      case 'CallExpression':
      case 'NewExpression':
        return call(nameOf(node.callee), node.arguments, line);
      case 'AssignmentExpression':
        if (node.left.type !== 'MemberExpression') return;
        if (/^(document\.)?location(\.href)?$/.test(nameOf(node.left))) load(node.right, line, 'page');
        if (node.operator === '=' && nameOf(node.left).endsWith('.src'))
          load(node.right, line, undefined, true);
        return;
      case 'Literal': {
        // Any other string that names a file may be loaded by code that this does not understand.
        const { value } = node;
        const kind = typeof value === 'string' && /^\S{4,300}$/.test(value) && kindByEnding(value);
        if (kind) notes.load({ file, line, kind, addresses: [value], base, isSure: false, isGuess: true });
      }
    }
  };
}
