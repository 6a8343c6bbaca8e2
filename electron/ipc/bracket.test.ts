import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isDecided, readyMatches, roundsOf, standingsOf } from './bracket.ts';
import { nextPrize, prizeFor } from './prizes.ts';
import { countDependents, withDropped, withoutResult, withResult } from './tournament-changes.ts';

const tournamentOf = (count, more = {}) => ({
  format: 'knockout',
  tries: 1,
  seed: 7,
  entrants: Array.from({ length: count }, () => ({ initials: 'AAA' })),
  dropped: [],
  results: {},
  ...more,
});

/** Plays the next match, which the entrant with the highest number wins. */
function playNext(tournament) {
  const [{ id, seats }] = readyMatches(tournament);
  return withResult(tournament, id, { runId: id, players: seats, winner: Math.max(...seats) });
}

function playOut(tournament) {
  return isDecided(tournament) ? tournament : playOut(playNext(tournament));
}

describe('a knockout', () => {
  test.each(Array.from({ length: 31 }, (_, index) => index + 2))('of %i finds the strongest', (count) => {
    const fresh = tournamentOf(count, { seed: count });
    const [first] = roundsOf(fresh);
    expect(first.flatMap(({ seats }) => seats).filter((seat) => seat !== null)).toHaveLength(count);
    expect(first.filter(({ seats }) => seats.every((seat) => seat === null))).toEqual([]);

    const played = playOut(fresh);
    expect(Object.keys(played.results)).toHaveLength(count - 1);
    const standings = standingsOf(played);
    expect(new Set(standings.map(({ entrant }) => entrant)).size).toBe(count);
    expect(standings[0]).toEqual({ entrant: count - 1, place: 1 });
    expect(standings.map(({ place }) => place).slice(0, 5)).toEqual([1, 2, 3, 3, 5].slice(0, count));
  });

  test('gives its byes by the draw, and not to whoever signed up first', () => {
    const byesOf = (seed) =>
      roundsOf(tournamentOf(13, { seed }))[0].flatMap(({ state, winner }) =>
        state === 'skipped' ? [winner] : [],
      );
    expect(byesOf(1)).toHaveLength(3);
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap(byesOf)).size).toBeGreaterThan(9);
  });

  test('takes a result only for a match that is due, and the same one twice', () => {
    const fresh = tournamentOf(4);
    const [{ id, seats }, other] = readyMatches(fresh);
    const result = { runId: 'run', players: seats, winner: seats[0] };
    const played = withResult(fresh, id, result);
    expect(withResult(played, id, result)).toBe(played);
    expect(withResult(played, id, { ...result, runId: 'again', winner: seats[1] })).toBeUndefined();
    expect(withResult(fresh, other.id, result)).toBeUndefined();
    expect(withResult(fresh, '1-0', result)).toBeUndefined();
    expect(withResult(fresh, id, { ...result, winner: other.seats[0] })).toBeUndefined();
  });

  test('replaying a match voids only the matches that it led to', () => {
    const played = playOut(tournamentOf(8));
    expect(countDependents(played, '0-0')).toBe(2);
    const replaying = withoutResult(played, '0-0');
    expect(Object.keys(replaying.results).sort()).toEqual(['0-1', '0-2', '0-3', '1-1']);
    expect(readyMatches(replaying).map(({ id }) => id)).toEqual(['0-0']);
    expect(playOut(replaying)).toEqual(played);
  });

  test('an absentee gives a walkover, gets no place, and can come back until the opponent plays on', () => {
    const fresh = tournamentOf(4);
    const [absent, opponent] = readyMatches(fresh)[0].seats;
    const without = withDropped(fresh, absent, true);
    expect(roundsOf(without)[0][0]).toMatchObject({ state: 'skipped', winner: opponent });
    expect(withDropped(playNext(without), absent, false).dropped).toEqual([]);
    const played = playOut(without);
    expect(standingsOf(played).map(({ entrant }) => entrant)).not.toContain(absent);
    expect(withDropped(played, absent, false)).toBeUndefined();
  });

  test('whoever is dropped, and whenever, no finished match is lost and it comes to an end', () => {
    const steps = fc.array(fc.option(fc.nat(31)), { maxLength: 40 });
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 32 }), fc.nat(), steps, (count, seed, drops) => {
        let tournament = tournamentOf(count, { seed });
        for (const drop of drops) {
          const before = tournament.results;
          if (drop !== null) tournament = withDropped(tournament, drop % count, true);
          else if (!isDecided(tournament)) tournament = playNext(tournament);
          expect(tournament.results).toMatchObject(before);
        }
        const ended = playOut(tournament);
        const winners = standingsOf(ended).filter(({ place }) => place === 1);
        expect(winners.length).toBeLessThanOrEqual(1);
        expect(
          roundsOf(ended)
            .flat()
            .filter(({ state }) => state === 'waiting'),
        ).toEqual([]);
      }),
      { seed: 15, numRuns: 40 },
    );
  });
});

describe('a best-of-N', () => {
  function withScores(scores, more) {
    let tournament = tournamentOf(scores[0].length, { format: 'bestOf', tries: scores.length, ...more });
    for (const score of scores.flat().filter((each) => each !== null)) {
      const [{ id, seats }] = readyMatches(tournament);
      tournament = withResult(tournament, id, { runId: id, players: seats, score });
    }
    return tournament;
  }

  test('goes round by round, and a tie goes to the better second try', () => {
    const played = withScores([
      [10, 30, 30, 30],
      [20, 5, 0, 5],
    ]);
    expect(isDecided(played)).toBe(true);
    expect(standingsOf(played)).toEqual([
      { entrant: 1, place: 1, best: 30 },
      { entrant: 3, place: 1, best: 30 },
      { entrant: 2, place: 3, best: 30 },
      { entrant: 0, place: 4, best: 20 },
    ]);
  });

  test('skips the tries of an entrant who has left, and keeps their score', () => {
    const played = withDropped(
      withScores([
        [50, 10],
        [null, null],
      ]),
      0,
      true,
    );
    expect(readyMatches(played).map(({ id }) => id)).toEqual(['1-1']);
    expect(standingsOf(played)[0]).toEqual({ entrant: 0, place: 1, best: 50 });
  });
});

test('a score wins the best prize whose threshold it reaches', () => {
  expect([4, 5, 19, 20].map((score) => prizeFor([5, 0, 20], score))).toEqual([
    undefined,
    'bronze',
    'bronze',
    'gold',
  ]);
  expect([0, 5, 20].map((score) => nextPrize([5, 0, 20], score)?.score)).toEqual([5, 20, undefined]);
  expect(prizeFor([0, 0, 0], 100)).toBeUndefined();
});
