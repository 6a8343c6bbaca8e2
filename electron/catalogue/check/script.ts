// Finds what a script does that the box does not allow.
import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import { closest } from 'fastest-levenshtein';
import { noteControls } from './controls.ts';
import { loadFinder } from './script-loads.ts';
import { nameOf, namesIn, parseScript, type ScriptType } from './syntax.ts';
import type { Finding, Notes, Source } from './types.ts';

/** A library holds much that its game never calls, so only its syntax and its imports are checked. */
const LIBRARY_CHARACTERS = 250_000;
const LIBRARY_NAME = /(^|\/)(p5|phaser|pixi|three|jquery|howler|matter|kaboom|kaplay|babylon)\b[^/]*js$/i;
const API = ['tilt', 'score', 'gameOver'];

const NO_DIALOGS = 'shows nothing, because the box has no dialogs.';
const DIALOGS = new Map([
  ['alert', `alert() ${NO_DIALOGS} Put the words on the page, or end the game with tiltbox.gameOver(score).`],
  ['confirm', `confirm() ${NO_DIALOGS} Its answer is always no.`],
  ['prompt', `prompt() ${NO_DIALOGS} It has no keyboard either, and asks for initials itself.`],
  ['open', 'window.open() does nothing, because the box opens no windows.'],
]);
const MISSING: [name: RegExp, text: string][] = [
  [
    /^indexedDB\.open$/,
    'The box forgets what is in IndexedDB when the game ends. Use localStorage, which it keeps.',
  ],
  [/^navigator\.serviceWorker\.register$/, 'The box has no service workers. A game needs none there.'],
  [/^navigator\.(mediaDevices\.)?getUserMedia$/, 'A game on the box gets no camera or microphone.'],
  [/^navigator\.geolocation\./, 'A game on the box cannot ask where it is.'],
  [/^RTCPeerConnection$/, 'A game on the box cannot connect to other computers.'],
  [/\.requestPointerLock$/, 'A game on the box cannot lock the pointer.'],
];

export function readScript(source: Source, type: ScriptType, notes: Notes): void {
  const program = parseScript(source, type);
  if ('isFault' in program) return notes.report(program);
  const { file } = source;
  const isLibrary = source.text.length > LIBRARY_CHARACTERS || LIBRARY_NAME.test(file);
  const names = namesIn(program);
  const findLoads = loadFinder(source, names, notes);
  if (!isLibrary) for (const name of names.declared) notes.declared.add(name);

  function checkUse(node: AnyNode, line: number): void {
    const finding = (isFault: boolean, text: string): Finding => ({ file, line, isFault, text });
    if (node.type === 'CallExpression' || node.type === 'NewExpression') {
      const name = nameOf(node.callee);
      const dialog = DIALOGS.get(name);
      if (dialog) notes.dialog(name, finding(true, dialog));
      const [, missing] = MISSING.find(([pattern]) => pattern.test(name)) ?? [];
      if (missing) notes.report(finding(false, missing));
    }
  }

  function checkApi(node: AnyNode, line: number): void {
    if (node.type !== 'MemberExpression') return;
    const [, member] = /^tiltbox\.(\w+)$/.exec(nameOf(node)) ?? [];
    if (!member) return;
    notes.api.add(member);
    if (API.includes(member) || names.declared.has(`tiltbox.${member}`)) return;
    const text = `There is no tiltbox.${member}. Did you mean tiltbox.${closest(member, API)}?`;
    notes.report({ file, line, isFault: true, text });
  }

  full(program, (node) => {
    const line = source.line + (node.loc?.start.line ?? 1) - 1;
    checkApi(node, line);
    if (!isLibrary || node.type === 'ImportDeclaration') findLoads(node, line);
    if (isLibrary) return;
    checkUse(node, line);
    noteControls(node, { file, line }, notes.controls);
  });
  if (isLibrary) notes.libraries.add(file);
}
