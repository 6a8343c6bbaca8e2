// The optional lines above a level's rows, such as `name: Zigzag`.
import { LevelError } from './level-error.ts';
import type { Header, Medals } from './level.ts';
import { WORLDS } from './things.ts';

const MAX_NAME_CHARACTERS = 40;
/** A colon is also sand, so an unknown word is taken for a setting only if a space follows, and it is not all belts. */
const SETTING = /^\s*(?:(name|world|medals|gate|time)\s*[:=]|(?![lrudv]+\s*:)([a-z]{4,})\s*: )(.*)$/i;

export const DEFAULT_HEADER: Header = { world: 'workshop', seconds: 20, gateSeconds: 4 };

/** Reads `8.5` and `8,5` alike, and skips units and the commas between numbers. */
const numbersIn = (text: string): number[] =>
  (text.match(/-?\d+(?:[.,]\d+(?![.,]\d))?/g) ?? []).map((number) => Number(number.replace(',', '.')));

function readMedals(value: string, line: number): Medals {
  const times = /^(\d+(\.\d+)?,){2}\d+(\.\d+)?$/.test(value)
    ? value.split(',').map(Number)
    : numbersIn(value);
  const [gold = 0, silver = 0, bronze = 0] = times;
  if (times.length !== 3 || gold <= 0 || silver < gold || bronze < silver)
    throw new LevelError(line, 'medals');
  return [gold, silver, bronze];
}

function readSeconds(key: string, value: string, line: number): number {
  const [seconds = 0, ...others] = numbersIn(value);
  if (others.length > 0 || seconds < 1 || seconds > 99) throw new LevelError(line, 'seconds', key);
  return seconds;
}

/** What this line sets, or nothing if it is a row of the level. */
export function readSetting(text: string, line: number): Partial<Header> | undefined {
  const [, known, unknown, rest] = SETTING.exec(text) ?? [];
  if (rest === undefined) return undefined;
  const value = rest.trim().replace(/^["“](.*)["”]$/, '$1');
  switch (known?.toLowerCase()) {
    case 'name':
      return {
        name: [...value.replace(/\p{Cc}/gu, ' ')].slice(0, MAX_NAME_CHARACTERS).join('') || undefined,
      };
    case 'world': {
      const world = WORLDS.find((name) => name === value.toLowerCase());
      if (!world) throw new LevelError(line, 'world', WORLDS.join(', '));
      return { world };
    }
    case 'medals':
      return { medals: readMedals(value, line) };
    case 'gate':
      return { gateSeconds: readSeconds('gate', value, line) };
    case 'time':
      return { seconds: readSeconds('time', value, line) };
    default:
      throw new LevelError(line, 'setting', `"${unknown?.slice(0, 20)}"`);
  }
}
