import { expect, test } from 'vitest';
import { parseSettings } from './settings.ts';

test('numbers, pairs and switches are read', () => {
  expect(parseSettings(['thickness=2.8', 'sheet_size=297x210', 'has_stick=false'])).toEqual({
    thickness: 2.8,
    sheet_size: [297, 210],
    has_stick: false,
  });
});

test.each([
  ['thicknes=4', 'no setting called thicknes. Did you mean thickness?'],
  ['view=cut', 'no setting called view'],
  ['thickness=3mm', 'thickness is "3mm". Write a number'],
  ['kerf=', 'kerf is ""'],
  ['stick_at=1x2x3', 'stick_at is "1x2x3"'],
  ['--help', 'Write each setting as name=value'],
])('%s is refused', (arg, message) => {
  expect(() => parseSettings([arg])).toThrow(message);
});
