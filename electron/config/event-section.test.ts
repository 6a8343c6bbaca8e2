import { expect, test } from 'vitest';
import { describeConfig } from './describe.ts';
import { parseConfig } from './parse.ts';

const eventIn = (text) => parseConfig(text, '/').event;

test.each([
  ['', {}],
  ['[event]\nname = "none"', {}],
  ['[event]\nname = "  "', {}],
  ['[event]\nname = "Fête d\'été <b>=1+1"', { name: "Fête d'été <b>=1+1" }],
  ['[Event]\nName = Summer Fair 2027 \nturn seconds = 45', { name: 'Summer Fair 2027', turnSeconds: 45 }],
  ['[event]\nname = “夏まつり”\nturn_seconds = "90 s"', { name: '夏まつり', turnSeconds: 90 }],
  ['[event]\nturn_seconds = 1.5 minutes', { turnSeconds: 90 }],
  ['[event]\nturn_seconds = 5', { turnSeconds: 5 }],
  ['[event]\nturn_seconds = 3600', { turnSeconds: 3600 }],
  ['[event]\nturn_seconds = "none"', { turnSeconds: null }],
  ['[event]\nturn_seconds = 0', { turnSeconds: null }],
  [
    '[event.prizes]\nFlappy = [5, 10, 20]\n2048 = 2_000\nsumo = 100, 300\nmarble = none',
    { prizes: { flappy: [5, 10, 20], 2048: [2000, 0, 0], sumo: [100, 300, 0] } },
  ],
  [
    '[event.prizes]\nStar-Hop = 5\nflappy2 = 6\n2048-web = 7',
    { prizes: { 'star-hop': [5, 0, 0], flappy2: [6, 0, 0], '2048-web': [7, 0, 0] } },
  ],
])('reads %j', (text, wanted) => {
  expect(eventIn(text)).toEqual(wanted);
});

test.each([
  ['[event]\nturn_seconds = 4', 'line 2: turn_seconds must be a whole number of seconds from 5 to 3600'],
  ['[event]\nturn_seconds = 3601', 'from 5 to 3600'],
  ['[event]\nturn_seconds = 7.5', 'a whole number'],
  [`[event]\nname = "${'x'.repeat(61)}"`, 'at most 60 characters'],
  ['[event.prizes]\nflappy = [20, 10]', 'rising scores'],
  ['[event.prizes]\nflappy = [1, 2, 3, 4]', 'up to three'],
  ['[event.prizes]\n2048 = 1,000', 'no commas inside a number'],
  ['[event.prizes]\n2048 = 1,500', 'no commas inside a number'],
  ['[event.prizes]\nflapy = 5', 'Did you mean "flappy"?'],
  ['[event.prizes]\nstar-hop = many', 'line 2: star-hop must be'],
  ['[event.prizes]\n"a/b" = 5', "the games' ids"],
])('refuses %j', (text, cause) => {
  expect(() => eventIn(text)).toThrow(cause);
});

test('config check shows the event under the file’s names', () => {
  const config = parseConfig('[event]\nname = Fair\nturn_seconds = 30', '/');
  expect(describeConfig(config).event).toEqual({ name: 'Fair', turn_seconds: 30, prizes: {} });
});
