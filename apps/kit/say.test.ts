import { expect, it } from 'vitest';
import { say } from './say.ts';
import { defineWords } from './text.ts';

const words = defineWords('sample', {
  hello: 'Hello, {{name}}!',
  gems_one: '{{count}} gem',
  gems_other: '{{count}} gems',
  place_ordinal_one: '{{count}}st',
  place_ordinal_two: '{{count}}nd',
  place_ordinal_few: '{{count}}rd',
  place_ordinal_other: '{{count}}th',
  'level.name': 'Level {{context}} of {{ns}}',
});

it('keeps a text as its key until it is said', () => {
  const phrase = JSON.parse(JSON.stringify(words('hello', { name: words('gems', { count: 1 }) })));
  expect(phrase.key).toBe('sample:hello');
  expect(say(phrase)).toBe('Hello, 1 gem!');
});

it('picks plural and ordinal forms', () => {
  expect(say(words('gems', { count: 3 }))).toBe('3 gems');
  const places = [1, 2, 3, 11, 22].map((count) => say(words('place', { count, ordinal: true })));
  expect(places).toEqual(['1st', '2nd', '3rd', '11th', '22nd']);
});

it('takes any name for a gap', () => {
  expect(say(words('level.name', { context: 2, ns: 9 }))).toBe('Level 2 of 9');
});

it('says a phrase afresh once its catalogue has come, even inside another', () => {
  const phrase = words('hello', { name: { key: 'late:name' } });
  expect(say(phrase)).toBe('Hello, name!');
  defineWords('late', { name: 'Zib' });
  expect(say(phrase)).toBe('Hello, Zib!');
});

it.each(['<b>&amp;', '{{name}}', '$t(sample:gems)', "$& $'", 'sample:hello'])(
  "leaves a user's %s as it was typed",
  (name) => {
    expect(say(name)).toBe(name);
    expect(say(words('hello', { name }))).toBe(`Hello, ${name}!`);
  },
);
