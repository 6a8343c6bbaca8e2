// Turns TOML as people type it into TOML as parsers want it, line for line, so that line numbers still hold.

const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const INVISIBLE = /[\u200b-\u200d\u2060\ufeff]/g;
const ODD_DASH = /[\u2010-\u2015\u2212]/g;

const QUOTED = /"""[^]*?"{3,5}|'''[^]*?'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/y;
/** A word processor may curl one quote and leave its partner straight. */
const CURLY = /["“”„«»]([^"“”„«»\n]*)["“”„«»]|['‘’‚]([^'‘’‚\n]*)['‘’‚]/y;
const COMMENT = /(?:#|;|\/\/)[^\n]*/y;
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

/** Every value leaves as a string, whatever it looked like: the setting that takes it knows what it should be. */
export function tidyToml(typed: string): string {
  const text = typed.replace(ODD_SPACE, ' ').replace(INVISIBLE, '').replace(ODD_DASH, '-');
  let at = 0;
  let depth = 0;
  let inValue = false;

  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };

  const next = (): string => {
    let match;
    if (take(COMMENT)) return '';
    if ((match = take(QUOTED))) return match[0];
    if ((match = take(CURLY))) return JSON.stringify(match[1] ?? match[2]);
    if (!inValue && (match = take(HEADER))) return `${match[1]}${joinWords(match[2] ?? '')}${match[3]}`;
    if ((!inValue || depth > 0) && (match = take(inValue ? INLINE_KEY : KEY))) {
      inValue = true;
      return `${joinWords(match[1] ?? '')} =`;
    }
    if (inValue && (match = take(depth > 0 ? BARE_ITEM : BARE_VALUE))) return JSON.stringify(match[0].trim());
    // A whole run at a time, or a long line with no key would be searched again from each letter.
    if ((match = take(/\w[\w. \t-]*/y))) return match[0];

    const character = text.charAt(at++);
    if (character === '=') inValue = true;
    else if (character === '\n' && depth <= 0) inValue = false;
    else if (inValue && '[{'.includes(character)) depth++;
    else if (inValue && ']}'.includes(character)) depth--;
    return character;
  };

  let tidied = '';
  while (at < text.length) tidied += next();
  return tidied;
}
