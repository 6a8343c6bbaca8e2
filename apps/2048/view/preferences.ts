import { cycle } from '../../kit/maths.ts';
import type { Text } from '../../kit/text.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Row } from '../../kit/view/module.ts';
import { kitWords } from '../../kit/words.ts';
import { words } from '../words.ts';

const OFF_OR_ON = { off: kitWords('off'), on: kitWords('on') };

/** Each preference's stored values, with their labels. The first value is the default. */
const PREFERENCES = {
  ai: { best: words('ai.best'), rollouts: words('ai.rollouts') },
  speed: {
    steady: words('speed.steady'),
    fast: words('speed.fast'),
    flatOut: words('speed.flatOut'),
    slow: words('speed.slow'),
  },
  tipping: OFF_OR_ON,
  preview: OFF_OR_ON,
};

const ICONS = { ai: 'chip', speed: 'speed', tipping: 'tilt', preview: 'eye' } as const;

type Key = keyof typeof PREFERENCES;
export type Value<Name extends Key> = keyof (typeof PREFERENCES)[Name];

export interface Preferences {
  get<Name extends Key>(key: Name): Value<Name>;
  row(key: Key): Extract<Row<Text>, { value: Text }>;
}

export function createPreferences(cabinet: Cabinet, changed: () => void): Preferences {
  function stored(key: Key): string {
    const value = cabinet.preference(key) ?? '';
    if (Object.hasOwn(PREFERENCES[key], value)) return value;
    return Object.keys(PREFERENCES[key])[0] ?? '';
  }

  return {
    get: <Name extends Key>(key: Name) => stored(key) as Value<Name>,
    row(key) {
      const labels: Record<string, Text> = PREFERENCES[key];
      return {
        label: words(key),
        icon: ICONS[key],
        value: labels[stored(key)] ?? '',
        change(step) {
          cabinet.setPreference(key, cycle(Object.keys(labels), stored(key), step));
          changed();
        },
      };
    },
  };
}
