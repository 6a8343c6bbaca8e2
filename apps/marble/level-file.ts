// Turns the text of a level into its header and its rows. docs/marble-levels.md has the format.
import { buildLevel, type Row } from './level-build.ts';
import { LevelError } from './level-error.ts';
import { DEFAULT_HEADER, readSetting } from './level-header.ts';
import type { Level } from './level.ts';
import { THINGS } from './things.ts';

export const MAX_LEVEL_CHARACTERS = 60_000;
/** The most cells across, and the most down. */
export const MAX_LEVEL_SIDE = 200;

/** A character that might not show, or might command a terminal, is given by its number. */
function describe(character: string): string {
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(character)) return `"${character}"`;
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

function readRow(typed: string, line: number): Row {
  // This undoes what word processors do to typing: no-break spaces, and one character for three dots.
  const text = typed.normalize('NFKC').trimEnd();
  for (const character of text) {
    if (character === '\t') throw new LevelError(line, 'tab', text.indexOf('\t') + 1);
    if (!(character.toUpperCase() in THINGS)) throw new LevelError(line, 'character', describe(character));
  }
  if (text.length > MAX_LEVEL_SIDE) throw new LevelError(line, 'tooWide', MAX_LEVEL_SIDE);
  return { line, text: text.toUpperCase() };
}

/** Throws a `LevelError` that names the line and the cause. */
export function parseLevel(source: string): Level {
  const lines = source
    .slice(0, MAX_LEVEL_CHARACTERS)
    .replace(/^\uFEFF/, '')
    .split(/\r*\n|\r/);
  if (source.startsWith('{\\rtf')) throw new LevelError(1, 'richText');

  let header = DEFAULT_HEADER;
  const rows: Row[] = [];
  lines.forEach((text, index) => {
    const line = index + 1;
    if (text.trimStart().startsWith(';') || (rows.length === 0 && text.trim() === '')) return;
    const setting = readSetting(text, line);
    if (setting) header = { ...header, ...setting };
    else rows.push(readRow(text, line));
    if (rows.length > MAX_LEVEL_SIDE && rows.at(-1)?.text)
      throw new LevelError(line, 'tooTall', MAX_LEVEL_SIDE);
  });
  if (source.length > MAX_LEVEL_CHARACTERS)
    throw new LevelError(lines.length, 'tooLong', MAX_LEVEL_CHARACTERS);

  while (rows.at(-1)?.text === '') rows.pop();
  if (rows.length === 0) throw new LevelError(1, 'empty');
  return buildLevel(header, rows);
}
