// Checks the file's tree against zod schemas, and words each fault with its line and a suggestion.
import * as z from 'zod';
import { itemsOf, nearest, plainWord } from '../bridge/config-values.ts';
import { fail, quote } from './refusal.ts';
import type { Entry, Place, Table } from './tree.ts';

type Path = PropertyKey[];

export interface Parsed<Values> {
  values: Values;
  /** Where the key or section at this path stands in the file, if it is there. */
  lineOf(...path: Path): number | undefined;
}

export const snakeCase = (key: string): string =>
  key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

interface Section {
  keys: z.ZodRawShape;
  /** The schema for any other key, if it takes others. */
  others?: unknown;
  repeats: boolean;
}

/** The section that a schema stands for, or undefined for the schema of a value. */
function sectionOf(schema: unknown): Section | undefined {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodPrefault) return sectionOf(schema.unwrap());
  if (schema instanceof z.ZodObject)
    return { keys: schema.shape, others: schema.def.catchall, repeats: false };
  const inner = schema instanceof z.ZodArray ? sectionOf(schema.element) : undefined;
  return inner && { ...inner, repeats: true };
}

/** The headings of the sections that have such a key. Player 1's section stands for every player's. */
function homesOf(typed: string, keys: z.ZodRawShape, prefix = ''): string[] {
  return Object.entries(keys).flatMap(([name, schema]) => {
    const section = sectionOf(schema);
    if (!section || /^player[^1]/.test(name)) return [];
    const isHome = Object.entries(section.keys).some(
      ([key, own]) => plainWord(key) === plainWord(typed) && !sectionOf(own),
    );
    const heading = section.repeats ? `[[${prefix}${name}]]` : `[${prefix}${name}]`;
    return [...(isHome ? [heading] : []), ...homesOf(typed, section.keys, `${prefix}${name}.`)];
  });
}

function refuse({ name, line }: Place, input: unknown, wanted: string, advice?: string): never {
  const found = typeof input === 'string' ? quote(input) : Array.isArray(input) ? 'a list' : 'a section';
  fail(line, `${name} must be ${wanted}, not ${found}.${advice ? ` ${advice}` : ''}`);
}

function inputOf(entry: Entry): unknown {
  if (entry.kind === 'text') return entry.text;
  return entry.kind === 'list' ? entry.items.map(inputOf) : {};
}

function refuseValue(entry: Entry, issue: z.core.$ZodIssue, [index]: Path): never {
  const advice = issue.code === 'custom' ? (issue.params?.advice as string | undefined) : undefined;
  if (typeof index !== 'number') refuse(entry, inputOf(entry), issue.message, advice);
  const place = (entry.kind === 'list' && entry.items[index]) || entry;
  refuse(place, itemsOf(inputOf(entry))[index], issue.message, advice);
}

/** Throws `line N: cause`. In `schema`, an object is a section, and a list of objects one that may repeat. */
export function readWithSchema<Schema extends z.ZodObject>(
  tree: Table,
  schema: Schema,
): Parsed<z.output<Schema>> {
  const entries = new Map<string, Entry>();

  function refuseKey(entry: Entry, table: Table, known: string[]): never {
    const homes = homesOf(entry.name, schema.shape);
    const guess = nearest(entry.name, known);
    const topName = Object.values(schema.shape).every(sectionOf) ? 'The sections' : 'The keys';
    let advice = `${table.name ? 'Its keys' : topName} are ${known.map(snakeCase).join(', ')}.`;
    if (guess) advice = `Did you mean "${snakeCase(guess)}"?`;
    if (homes.length > 0) advice = `It belongs under ${homes.join(' or ')}.`;
    const what = `${entry.kind === 'table' ? 'section' : 'key'} ${quote(entry.name)}`;
    fail(entry.line, `unknown ${what}${table.name && ` in [${table.name}]`}. ${advice}`);
  }

  /** The entry as plain data, with each key spelled as the schema has it. */
  function toInput(entry: Entry, own: unknown, path: Path): unknown {
    entries.set(path.join('.'), entry);
    const section = sectionOf(own);
    if (!section) return inputOf(entry);
    if (!section.repeats) return tableToInput(entry, section, path);
    if (entry.kind === 'text' && itemsOf(entry.text).length === 0) return [];
    const tables = entry.kind === 'list' ? entry.items : [entry];
    return tables.map((table, index) => tableToInput(table, section, [...path, index]));
  }

  function tableToInput(table: Entry, { keys, others }: Section, path: Path): object {
    if (table.kind !== 'table') refuse(table, inputOf(table), `a section, [${table.name}]`);
    entries.set(path.join('.'), table);
    const known = Object.keys(keys);
    const pairs = [...table.entries].map(([word, entry]) => {
      const key = known.find((name) => plainWord(name) === word);
      if (key) return [key, toInput(entry, keys[key], [...path, key])];
      // "flapy" is a slip for "flappy", and "flappy2" is a name of its own.
      const guess = nearest(entry.name, known);
      if (!others || (guess && !word.includes(plainWord(guess)))) refuseKey(entry, table, known);
      const other = entry.name.normalize().toLowerCase();
      return [other, toInput(entry, others, [...path, other])];
    });
    return Object.fromEntries(pairs);
  }

  /** An issue's path may go on past the key, into a list. */
  function locate(issue: z.core.$ZodIssue): { issue: z.core.$ZodIssue; entry: Entry; rest: Path } {
    let depth = issue.path.length;
    const entryAt = (): Entry | undefined => entries.get(issue.path.slice(0, depth).join('.'));
    while (!entryAt()) depth--;
    return { issue, entry: entryAt() ?? tree, rest: issue.path.slice(depth) };
  }

  const { data, error } = schema.safeParse(toInput(tree, schema, []));
  if (error) {
    const first = error.issues.map(locate).reduce((a, b) => (b.entry.line < a.entry.line ? b : a));
    refuseValue(first.entry, first.issue, first.rest);
  }
  return { values: data, lineOf: (...path) => entries.get(path.join('.'))?.line };
}
