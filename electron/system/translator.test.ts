import { expect, it } from 'vitest';
import { languageOf } from '../../apps/kit/languages.ts';
import { say } from '../../apps/kit/say.ts';
import { defineWords } from '../../apps/kit/text.ts';
import { createTranslator } from '../../apps/kit/translator.ts';
import { ordinal } from '../../apps/kit/words.ts';
import { loadTranslator } from './translator.ts';

const words = defineWords('own', { hello: 'Hello', gems_one: '{{count}} gem', gems_other: '{{count}} gems' });

it.each([
  ['en', '1st 2nd 11th 23rd', '1,234 1,234,567 -0.50', '3 February 2027'],
  ['es', '1.º 2.º 11.º 23.º', '1234 1.234.567 -0,50', '3 de febrero de 2027'],
  ['fr', '1er 2e 11e 23e', '1\u00a0234 1\u00a0234\u00a0567 -0,50', '3 février 2027'],
  ['de', '1. 2. 11. 23.', '1.234 1.234.567 -0,50', '3. Februar 2027'],
  ['ja', '1位 2位 11位 23位', '1,234 1,234,567 -0.50', '2027年2月3日'],
])('writes places, numbers and dates in %s', async (tag, places, numbers, day) => {
  const { say, number, date } = await loadTranslator(tag);
  expect([1, 2, 11, 23].map(ordinal).map(say).join(' ')).toBe(places);
  expect([number(1234), number(1_234_567), number(-0.5, 2)].join(' ')).toBe(numbers);
  expect(date(new Date(2027, 1, 3))).toBe(day);
});

it("takes each language's own plural rule", () => {
  const gems = (tag, own) =>
    [0, 1, 2].map((count) => createTranslator(languageOf(tag), { own }).say(words('gems', { count })));
  expect(gems('fr', { gems_one: 'une', gems_other: 'des' })).toEqual(['une', 'une', 'des']);
  expect(gems('de', { gems_one: 'eine', gems_other: 'viele' })).toEqual(['viele', 'eine', 'viele']);
  expect(gems('ja', { gems_other: '{{count}}こ' })).toEqual(['0こ', '1こ', '2こ']);
});

it('says in English what has no translation, with the plurals of English', async () => {
  const japanese = await loadTranslator('ja');
  const texts = [words('hello'), words('gems', { count: 1 }), words('gems', { count: 0 }), 'Plain'];
  expect(texts.map(japanese.say)).toEqual(['Hello', '1 gem', '0 gems', 'Plain']);
});

it('leaves the log in English, and takes English for a tag that it does not know', async () => {
  await loadTranslator('de');
  expect([say(ordinal(2)), (await loadTranslator('../xx')).say(ordinal(2))]).toEqual(['2nd', '2nd']);
});
