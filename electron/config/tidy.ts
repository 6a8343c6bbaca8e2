// Turns TOML as people type it into TOML as parsers want it, line for line, so that line numbers still hold.
import { plainCharacters } from '../bridge/config-values.ts';
import { failToRead } from './refusal.ts';

const MAX_DEPTH = 8;

const INVISIBLE = /[\u200b\u2060\ufeff]/g;

const QUOTED = /"""[^]*?"{3,5}|'''[^]*?'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/y;
/** A word processor may curl one quote and leave its partner straight. */
const CURLY = /["“”„«»][^"“”„«»\n]*["“”„«»]|['‘’‚][^'‘’‚\n]*['‘’‚]/y;
const COMMENT = /(?:#|;|\/\/|```)[^\n]*/y;
const LINE_END = /(?=[ \t]*(?:[#;\n]|$))/y;
const HEADER = /(\[\[?)([\w. \t-]+)(\]\]?)/y;
const KEY = /(\w[\w. \t-]*)[=:]/y;
const INLINE_KEY = /(\w[\w. \t-]*)=/y;
const BARE_VALUE = /[^\s#;=[\]{}"'](?:(?![ \t]\/\/)[^\n#;="'])*/y;
const BARE_ITEM = /[^\s#;=,[\]{}"'][^\n#;=,[\]{}"']*/y;

/** `dead zone` becomes `dead_zone`. */
const joinWords = (key: string): string =>
  key
    .split('.')
    .map((part) => part.trim().replace(/\s+/g, '_'))
    .join('.');

/**
 * Every value leaves as a string, whatever it looked like: the setting that takes it knows what it should be.
 * Refuses whatever is left unfinished, which a parser would notice only some lines later.
 */
export function tidyToml(typed: string): string {
  // A value may be a path, so it is copied from `exact`, where the same characters stand in the same places.
  const exact = typed.replace(INVISIBLE, '');
  const text = plainCharacters(exact);
  /** Where each bracket that is still open stands. */
  const open: number[] = [];
  let at = 0;
  let inValue = false;

  const refuse = (advice: string, where = at): never =>
    failToRead(text, text.slice(0, where).split('\n').length, advice);
  const refuseOpenBracket = (): never => refuse('a closing ] or } is missing', open.at(-1));

  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };

  const startValue = (): string => {
    if (open.length > 0 && text[open.at(-1) ?? 0] === '[') refuseOpenBracket();
    if (take(LINE_END)) refuse('the value is missing');
    inValue = true;
    return '=';
  };

  const next = (): string => {
    const start = at;
    let match;
    if (take(COMMENT)) return '';
    if (take(QUOTED)) return text.charAt(start) + exact.slice(start + 1, at - 1) + text.charAt(start);
    if (take(CURLY)) return JSON.stringify(exact.slice(start + 1, at - 1));
    if (!inValue && (match = take(HEADER))) return `${match[1]}${joinWords(match[2] ?? '')}${match[3]}`;
    if ((!inValue || open.length > 0) && (match = take(inValue ? INLINE_KEY : KEY))) {
      return joinWords(match[1] ?? '') + startValue();
    }
    if (inValue && take(open.length > 0 ? BARE_ITEM : BARE_VALUE)) {
      return JSON.stringify(exact.slice(start, at));
    }
    // A whole run at a time, or a long line with no key would be searched again from each letter.
    if ((match = take(/\w[\w. \t-]*/y))) return match[0];

    const character = text.charAt(at++);
    if (character === '=') return startValue();
    if ('"\''.includes(character)) refuse('a closing quote is missing');
    if (character === '\n' && open.length === 0) inValue = false;
    if (inValue && ']}'.includes(character)) open.pop();
    if (inValue && '[{'.includes(character) && open.push(at - 1) > MAX_DEPTH) refuse('too many brackets');
    return character;
  };

  let tidied = '';
  while (at < text.length) tidied += next();
  return open.length > 0 ? refuseOpenBracket() : tidied;
}
