// Judges Sumo by bots with human limits. Every figure is in simulated time, so none depends on the machine.
import { type Bench, mean, percentile, printTable, spread, verdict } from './report.ts';
import { longestGap, type Played, type PlayerKind, playSumo, winsOnRung } from './sumo/play.ts';

const RUNGS_PER_BAND = 5;
const BANDS = 6;

const seedsUpTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const percent = (share: number): string => `${Math.round(100 * share)}%`;
const scoresOf = (runs: readonly Played[]): number[] => runs.map(({ end }) => end.score);

function lengths(runs: readonly Played[]): Record<string, string> {
  return {
    'game, s': spread(
      runs.map(({ seconds }) => seconds),
      0,
    ),
    'round, s': spread(
      runs.flatMap(({ roundSeconds }) => roundSeconds),
      0,
    ),
  };
}

function ladders(seeds: readonly number[]): void {
  const climb = (kind: PlayerKind): Played[] => seeds.map((seed) => playSumo(seed, [kind]));
  const runs = {
    idle: climb('idle'),
    masher: climb('masher'),
    novice: climb('novice'),
    expert: climb('expert'),
  };
  printTable(
    `Sumo's ladder, ${seeds.length} runs each: the median and the range`,
    Object.entries(runs).map(([player, played]) => ({
      player,
      score: spread(scoresOf(played), 0),
      rung: spread(
        played.map(({ end }) => end.roundNumber),
        0,
      ),
      ...lengths(played),
    })),
  );
  const ratio = percentile(scoresOf(runs.expert), 50) / percentile(scoresOf(runs.novice), 50);
  const gap = Math.max(...runs.expert.map(longestGap));
  const lasting = runs.expert.filter(({ seconds }) => seconds >= 300).length;
  console.log(
    `\nThe expert's median is ${ratio.toFixed(1)} times the novice's (target 4): ${verdict(ratio >= 4)}`,
  );
  console.log(`The longest wait for something new is ${gap.toFixed(0)} s (target 30): ${verdict(gap <= 30)}`);
  console.log(`${lasting} of the expert's runs lasted five minutes; the rest count until they ended.`);
}

function rungs(seeds: readonly number[]): void {
  const sharesWon = (kind: PlayerKind): number[] =>
    seedsUpTo(BANDS * RUNGS_PER_BAND).map((rung) =>
      mean(seeds.map((seed) => Number(winsOnRung(seed * 100 + rung, kind, rung)))),
    );
  const won = { novice: sharesWon('novice'), expert: sharesWon('expert') };
  const bands = seedsUpTo(BANDS).map((band) => {
    const [from, to] = [(band - 1) * RUNGS_PER_BAND, band * RUNGS_PER_BAND];
    return {
      rungs: `${from + 1}-${to}`,
      novice: mean(won.novice.slice(from, to)),
      expert: mean(won.expert.slice(from, to)),
    };
  });
  printTable(
    `Rounds won, of ${seeds.length} on each rung`,
    bands.map((band) => ({ ...band, novice: percent(band.novice), expert: percent(band.expert) })),
  );
  const shares = bands.map(({ novice, expert }) => novice + expert);
  const rises = shares.every((share, index) => share < (shares[index - 1] ?? Infinity));
  console.log(`\nTogether they win less in each band than in the one before: ${verdict(rises)}`);
  const least = Math.min(...won.expert);
  console.log(
    `The expert can win every rung, and wins ${percent(least)} on its worst, rung ${won.expert.indexOf(least) + 1}: ${verdict(least > 0)}`,
  );
}

function matches(seeds: readonly number[]): void {
  const tables: PlayerKind[][] = [
    ['novice', 'novice'],
    ['expert', 'novice'],
    ['novice', 'novice', 'novice', 'novice'],
  ];
  printTable(
    `Matches of four marbles, filled with gentle bots, ${seeds.length} each`,
    tables.map((kinds) => {
      const played = seeds.map((seed) => playSumo(seed, kinds));
      const wins = [0, 1, 2, 3].map((seat) => played.filter(({ end }) => end.roundWinner === seat).length);
      return { people: kinds.join(', '), 'won by each seat': wins.join(', '), ...lengths(played) };
    }),
  );
}

const bench: Bench = ({ full }) => {
  const seeds = seedsUpTo(full ? 60 : 12);
  ladders(seeds);
  rungs(seeds);
  matches(seeds);
  return Promise.resolve();
};

export default bench;
