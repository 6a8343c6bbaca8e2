import { expect, test } from 'vitest';
import { say } from '../../kit/say.ts';
import { connect4 } from '../rules.ts';
import { reviewSentences } from './messages.ts';

test.each([
  [{}, 8, 'Your fifth move lost it.'],
  [{ first: 'red' }, 9, 'Your fifth move lost it.'],
  [{}, 1, "The computer's first move lost it."],
  [{ players: '2' }, 21, "Red's 11th move lost it."],
  [{ players: '2' }, 40, "Yellow's 21st move lost it."],
])('with options %j, the review of move index %i says "%s"', (options, moveIndex, sentence) => {
  const review = { moveIndex, better: { column: 4, verdict: 'draw' } };
  const said = reviewSentences({ state: connect4.start(1, options), review }).map(say);
  expect(said).toEqual([sentence, 'Column 4 was a draw.']);
});
