import { expect, test } from 'vitest';
import { playBack } from '../kit/replay.ts';
import versionOne from './fixtures/version-1-replays.json' with { type: 'json' };
import { marble } from './rules.ts';

// Boxes keep a ghost for each level, so a change to the physics or to any level needs a new version of the rules.
test.each(versionOne)(
  'a stored $replay.options.mode run of version 1 still ends on level $level with $score points',
  ({ replay, ...recorded }) => {
    const { phase, level, score, clockTicks } = playBack(marble, replay);
    expect({ phase, level: level + 1, score, clockTicks }).toEqual({ phase: 'over', ...recorded });
  },
);
