import type { ReactNode } from 'react';
import type { Text } from '../../kit/text.ts';
import type { Choice } from '../../kit/view/module.ts';
import { type CHARACTER_OPTIONS, CHARACTERS } from './characters.ts';
import { Portrait } from './portrait.tsx';

export const characterChoice = (
  label: Text,
  { key, usual }: (typeof CHARACTER_OPTIONS)[number],
): Choice<Text> => ({
  key,
  label,
  icon: 'player',
  initial: usual.id,
  values: CHARACTERS.map((character) => ({
    value: character.id,
    label: character.name,
    // A new element each time, or React would keep its label in the last language.
    get picture(): ReactNode {
      return <Portrait character={character} />;
    },
  })),
});
