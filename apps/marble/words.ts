import { defineWords, type Text } from '../kit/text.ts';
import { stageOf } from './levels/index.ts';
import names from './levels/names.en.json' with { type: 'json' };
import problems from './problems.en.json' with { type: 'json' };

export { words } from './main-words.ts';
const levelNames = defineWords('marble-levels', names);
export const problemWords = defineWords('marble-problems', problems);

export const nameOf = (level: number): Text => levelNames(stageOf(level) as keyof typeof names);
