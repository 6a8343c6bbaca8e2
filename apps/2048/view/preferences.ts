import { cycle } from '../../kit/maths.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Row } from '../../kit/view/module.ts';

/** Each preference's label, and its stored values with theirs. The first value is the default. */
const PREFERENCES = {
  ai: { label: 'AI', values: { best: 'Best', rollouts: 'Rollouts' } },
  speed: { label: 'AI speed', values: { steady: 'Steady', fast: 'Fast', flatOut: 'Flat out', slow: 'Slow' } },
  tipping: { label: 'Tip to slide', values: { off: 'Off', on: 'On' } },
  preview: { label: 'Spawn preview', values: { off: 'Off', on: 'On' } },
} as const;

type Key = keyof typeof PREFERENCES;
export type Value<Name extends Key> = keyof (typeof PREFERENCES)[Name]['values'];

export interface Preferences {
  get<Name extends Key>(key: Name): Value<Name>;
  row(key: Key): Extract<Row, { value: string }>;
}

export function createPreferences(cabinet: Cabinet, changed: () => void): Preferences {
  function stored(key: Key): string {
    const values = Object.keys(PREFERENCES[key].values);
    return values.find((value) => value === cabinet.preference(key)) ?? values[0] ?? '';
  }

  return {
    get: <Name extends Key>(key: Name) => stored(key) as Value<Name>,
    row(key) {
      const labels: Record<string, string> = PREFERENCES[key].values;
      return {
        label: PREFERENCES[key].label,
        value: labels[stored(key)] ?? '',
        change(step) {
          cabinet.setPreference(key, cycle(Object.keys(labels), stored(key), step));
          changed();
        },
      };
    },
  };
}
