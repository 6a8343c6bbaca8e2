import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';
import { plainWord } from '../bridge/config-values.ts';
import { fail, failToRead, quote } from './refusal.ts';
import { tidyToml } from './tidy.ts';

const MAX_KEY_PARTS = 8;

/** Where a value stands, for error messages. `name` is its key as typed. */
export interface Place {
  name: string;
  line: number;
}
export type Table = Place & { kind: 'table'; entries: Map<string, Entry> };
export type Entry = Table | (Place & ({ kind: 'list'; items: Entry[] } | { kind: 'text'; text: string }));

const newTable = (place: Place): Table => ({ ...place, kind: 'table', entries: new Map() });

function namesOf(key: AST.TOMLKey): string[] {
  if (key.keys.length > MAX_KEY_PARTS) fail(key.loc.start.line, 'the key has too many dots.');
  return key.keys.map((part) => (part.type === 'TOMLBare' ? part.name : part.value));
}

function failTwice(place: Place, earlier: Place): never {
  fail(place.line, `${quote(place.name)} is already set on line ${earlier.line}. Remove one of the two.`);
}

function descend(from: Table, names: string[], line: number): Table {
  return names.reduce((table, name) => {
    const found = table.entries.get(plainWord(name)) ?? newTable({ name, line });
    table.entries.set(plainWord(name), found);
    const child = found.kind === 'list' ? found.items.at(-1) : found;
    return child?.kind === 'table' ? child : failTwice({ name, line }, found);
  }, from);
}

function entryOf(node: AST.TOMLContentNode, name: string): Entry {
  const place = { name, line: node.loc.start.line };
  if (node.type === 'TOMLValue') return { ...place, kind: 'text', text: String(node.value).trim() };
  if (node.type === 'TOMLArray') {
    return { ...place, kind: 'list', items: node.elements.map((item) => entryOf(item, name)) };
  }
  const table = newTable(place);
  for (const pair of node.body) addPair(table, pair);
  return table;
}

function addPair(to: Table, pair: AST.TOMLKeyValue): void {
  const names = namesOf(pair.key);
  const entry = entryOf(pair.value, names.pop() ?? '');
  const { entries } = descend(to, names, entry.line);
  const earlier = entries.get(plainWord(entry.name));
  if (earlier) failTwice(entry, earlier);
  entries.set(plainWord(entry.name), entry);
}

function openSection(root: Table, section: AST.TOMLTable): Table {
  const names = namesOf(section.key);
  const { line } = section.loc.start;
  if (section.kind === 'standard') return descend(root, names, line);
  const table = newTable({ name: names.pop() ?? '', line });
  const { entries } = descend(root, names, line);
  const list = entries.get(plainWord(table.name)) ?? { name: table.name, line, kind: 'list', items: [] };
  if (list.kind !== 'list') failTwice(table, list);
  list.items.push(table);
  entries.set(plainWord(table.name), list);
  return table;
}

/** By the start of the parser's own message. */
const SYNTAX_ADVICE: [string, string][] = [
  ['Unterminated table-key', 'the section name needs its closing ]'],
  ['Expected comma', 'a list needs commas between its items'],
  ['The key, equals sign', 'write key = value on one line, or start a comment with #'],
  ['Expected equal', 'write key = value, or start a comment with #'],
  ['Must be a newline', 'write one setting a line, with its text inside one pair of quotes'],
  ['Defining a key', 'this key or section appears twice; keep one'],
  ['Invalid character in escape', 'write paths with /, not \\'],
];

function parse(text: string): AST.TOMLProgram {
  const tidied = tidyToml(text);
  try {
    return parseTOML(tidied, { tomlVersion: '1.1' });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    // What is missing at the end of a line is noticed only at the next word.
    const isMissing = /^(The key, |Expected|Unterminated)/.test(error.message);
    const line = isMissing ? tidied.slice(0, error.index).trimEnd().split('\n').length : error.lineNumber;
    const advice = SYNTAX_ADVICE.find(([start]) => error.message.startsWith(start))?.[1];
    failToRead(text, line, advice ?? error.message.toLowerCase());
  }
}

/** Reads TOML into tables whose keys are plain words, and whose entries know their lines. */
export function readTree(text: string): Table {
  const root = newTable({ name: '', line: 1 });
  for (const node of parse(text).body[0].body) {
    if (node.type === 'TOMLKeyValue') {
      addPair(root, node);
    } else {
      const section = openSection(root, node);
      for (const pair of node.body) addPair(section, pair);
    }
  }
  return root;
}
