// Reads a maker's own values, such as `thickness=4`, from the command line.
import { readFileSync } from 'node:fs';
import { closest } from 'fastest-levenshtein';
import { Refusal, type Settings, SOURCE } from './openscad.ts';

/** Those that OpenSCAD's Customizer shows, apart from the view. */
export function defaultSettings(): Settings {
  const source = readFileSync(SOURCE, 'utf8');
  const shown = source.slice(source.indexOf('/* [Material] */'), source.indexOf('/* [Hidden] */'));
  const lines = [...shown.matchAll(/^(\w+) = (.*?);/gm)];
  return Object.fromEntries(
    lines.map(([, name = '', value = '']) => [name, JSON.parse(value) as Settings[string]]),
  );
}

function valueOf(name: string, text: string): Settings[string] {
  if (text === 'true' || text === 'false') return text === 'true';
  const numbers = text.split('x');
  if (numbers.length > 2 || !numbers.every((number) => /^-?\d*\.?\d+$/.test(number)))
    throw new Refusal(
      `${name} is "${text}". Write a number such as 2.8, a pair such as 300x200, true or false.`,
    );
  return numbers.length === 1 ? Number(text) : numbers.map(Number);
}

export function parseSettings(args: readonly string[]): Settings {
  const names = Object.keys(defaultSettings());
  return Object.fromEntries(
    args.map((arg) => {
      const [, name, text] = /^([^=]+)=(.*)$/.exec(arg) ?? [];
      if (name === undefined || text === undefined)
        throw new Refusal(
          `Write each setting as name=value, such as thickness=4. The names are ${names.join(', ')}.`,
        );
      if (!names.includes(name))
        throw new Refusal(`The case has no setting called ${name}. Did you mean ${closest(name, names)}?`);
      return [name, valueOf(name, text)];
    }),
  );
}
