// Finds the keys that a game reads, and says if the box's controls do not press them.
import type { AnyNode } from 'acorn';
import type { GameDetails } from '../../ipc/dropped-games.ts';
import { findKey, GAME_KEYS, type GameKey } from '../../ipc/game-keys.ts';
import { nameOf } from './syntax.ts';
import type { ControlsRead, Finding, Place } from './types.ts';

const KEY_OF_EVENT = /(^|\.)(key|keyCode|which)$|^(e|ev|evt|event)\.code$/;
const KEY_TABLE = /(^|\.)(keys|keys?(Down|Pressed|Held|States?)|(pressed|held)(Keys)?)$/i;
const KEY_QUERY =
  /(^|\.)(keyIsDown|addKeys?|(is|on)Key(Down|Press|Pressed))$|^(keys|pressed|held)\w*\.(has|includes)$/;
const WASD = { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' } as const;
const ARROWS = GAME_KEYS.filter(({ code }) => code.startsWith('Arrow'));

/** `name` is an event's, or that of a function which p5.js calls. */
export function noteListener(name: string, place: Place, read: ControlsRead): void {
  if (/^key(down|up|press|Pressed|Released|Typed)$/.test(name)) read.keyboard ??= place;
  if (/^(click|(mouse|pointer)(down|move|Pressed|Clicked|X)|touch(start|Started))$/.test(name))
    read.pointer ??= place;
  if (/^(device(orientation|motion)|tiltbox|rotation[XY]|acceleration[XY])$/.test(name)) read.usesTilt = true;
}

function keyOf(node: AnyNode | null | undefined): GameKey | undefined {
  if (node?.type === 'Literal') {
    const { value } = node;
    if (typeof value === 'number') return GAME_KEYS.find(({ keyCode }) => keyCode === value);
    return typeof value === 'string' && value.length < 20 ? findKey(value) : undefined;
  }
  // Such as p5.js's LEFT_ARROW, or Phaser's KeyCodes.W.
  const name = node?.type === 'Identifier' || node?.type === 'MemberExpression' ? nameOf(node) : '';
  const [, constant, phasers] = /^([A-Z_]{2,})$|\.(?:KeyCodes|Keyboard)\.([A-Z]+)$/.exec(name) ?? [];
  return findKey(constant ?? phasers ?? '');
}

/** The event's key, perhaps put in lower case. */
function isKeyOfEvent(node: AnyNode): boolean {
  const isRecased = node.type === 'CallExpression' && node.callee.type === 'MemberExpression';
  return KEY_OF_EVENT.test(
    isRecased ? nameOf(node.callee).replace(/\.to(Lower|Upper)Case$/, '') : nameOf(node),
  );
}

function keysAskedFor(node: AnyNode): (AnyNode | null | undefined)[] {
  if (node.type === 'BinaryExpression' && /^[=!]==?$/.test(node.operator))
    return [isKeyOfEvent(node.left) ? node.right : null, isKeyOfEvent(node.right) ? node.left : null];
  if (node.type === 'SwitchStatement' && isKeyOfEvent(node.discriminant))
    return node.cases.map(({ test }) => test);
  if (node.type === 'CallExpression' && KEY_QUERY.test(nameOf(node.callee))) return node.arguments;
  if (node.type !== 'MemberExpression' || !KEY_TABLE.test(nameOf(node.object))) return [];
  const { property, computed } = node;
  if (computed || property.type !== 'Identifier') return [property];
  // In `keys.delete(key)` and `keys.shift()`, the name is a method's.
  const isMethod = property.name in Set.prototype || property.name in Array.prototype;
  return isMethod ? [] : [{ ...property, type: 'Literal', value: property.name }];
}

export function noteControls(node: AnyNode, place: Place, read: ControlsRead): void {
  for (const key of keysAskedFor(node).map(keyOf))
    if (key && !read.keys.has(key.code)) read.keys.set(key.code, place);

  // acorn-walk does not visit the names of properties.
  const named = node.type === 'Property' ? node.key : node.type === 'MemberExpression' ? node.property : node;
  const word = named.type === 'Identifier' ? named.name : named.type === 'Literal' ? String(named.value) : '';
  if (word === '' || word.length > 30) return;
  noteListener(word.replace(/^on/, ''), place, read);
  if (/^(keyboard|keyIsDown|keyIsPressed)$/.test(word)) read.keyboard ??= place;
  const key = /^(Arrow|Key)[A-Z]/.test(word) ? findKey(word) : keyOf(named);
  // "left" and "right" are everyday words in a game.
  const mentioned = word === 'createCursorKeys' ? ARROWS : /^(left|right|up|down)$/.test(word) ? [] : [key];
  for (const each of mentioned) if (each) read.mentioned.add(each.code);
}

const shown = (code: string): string => code.replace(/^(Key|Digit)|(?<=Shift|Control|Alt)Left$/, '');

export function controlFindings(read: ControlsRead, { keys, usesPointer }: GameDetails): Finding[] {
  const { keyboard, pointer, usesTilt, mentioned } = read;
  if (!keyboard) {
    const text =
      'The game seems to be played only by mouse or touch, so put pointer = true in tiltbox.toml. The joystick then moves a pointer, and A clicks.';
    return pointer && !usesTilt && !usesPointer ? [{ ...pointer, isFault: false, text }] : [];
  }
  const sent = Object.values(keys).flatMap((map) =>
    Object.values(map)
      .flat()
      .map(({ code }) => code),
  );
  const isSteered = Object.keys(WASD).some((way) =>
    keys[1][way as keyof typeof WASD].some(({ code }) => mentioned.has(code)),
  );
  const steering: string[] = [...Object.values(WASD), ...ARROWS.map(({ code }) => code)];
  // A game often takes both the arrows and W, A, S and D, and one set is enough.
  const unsent = [...read.keys].filter(
    ([code]) => !sent.includes(code) && !(isSteered && steering.includes(code)),
  );
  const [first] = unsent;
  if (!first) return [];

  const codes = unsent.map(([code]) => code);
  const ways = Object.entries(WASD).filter(([, code]) => codes.includes(code));
  const lines = (ways.length > 1 ? ways : [['b', first[0]] as const]).map(
    ([control, code]) => `${control} = "${shown(code)}"`,
  );
  const isUnplayable = !usesTilt && ways.length > 1 && !isSteered;
  const text =
    `The game reads ${codes.length > 1 ? 'the keys' : 'the key'} ${codes.map(shown).join(', ')}, which no control of the box presses. ` +
    `${isUnplayable ? 'Put' : 'If the player needs that, put'} [keys] in tiltbox.toml, and under it ${lines.length > 1 ? 'these lines' : 'a line such as'}: ${lines.join(', ')}`;
  return [{ ...first[1], isFault: isUnplayable, text }];
}
