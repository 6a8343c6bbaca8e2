import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_REPLAY_CHARACTERS, MAX_REPLAY_EVENTS, playBack, readEvents } from './replay.ts';
import { resumeRun, startRun } from './run.ts';

const counter = {
  start: (seed) => ({ total: seed }),
  step: (state, event) => (event === 'wait' ? state : { total: state.total + (event === 'one' ? 1 : 10) }),
  status: ({ total }) => ({ over: false, score: total, ranked: total }),
  isEvent: (text) => ['one', 'ten', 'wait'].includes(text),
};
const replayOf = (events) => ({ version: 1, seed: 0, options: {}, events });

describe('a replay', () => {
  it('packs repeats and leaves out events that changed nothing', () => {
    const run = startRun(counter, 5, { level: '2' });
    for (const event of ['one', 'one', 'wait', 'one', 'ten', 'one']) run.send(event);
    expect(run.replay()).toEqual({ version: 1, seed: 5, options: { level: '2' }, events: 'one*3 ten one' });
    expect(run.state().total).toBe(19);
    expect(run.previous().total).toBe(18);
  });

  it('resumes to the same state, and records on from there', () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom('one', 'ten', 'wait'), { maxLength: 80 }), (events) => {
        const run = startRun(counter, 1, {});
        events.forEach(run.send);
        const resumed = resumeRun(counter, JSON.parse(JSON.stringify(run.replay())));
        for (const each of [run, resumed]) each.send('one');
        expect(resumed.replay()).toEqual(run.replay());
        expect(playBack(counter, run.replay())).toEqual(run.state());
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['one two', 'holds "two"'],
    ['one*0', 'holds "one*0"'],
    ['one*-2', 'holds "one*-2"'],
    ['*3', 'holds "*3"'],
    ['one*99999999999999999999', `more than ${MAX_REPLAY_EVENTS} events`],
    [`one*${MAX_REPLAY_EVENTS} ten`, `more than ${MAX_REPLAY_EVENTS} events`],
  ])('refuses "%s"', (events, cause) => {
    expect(() => readEvents(counter, replayOf(events))).toThrow(cause);
  });

  it('refuses text past the limit, and a later version', () => {
    const tooLong = replayOf(' '.repeat(MAX_REPLAY_CHARACTERS + 1));
    expect(() => readEvents(counter, tooLong)).toThrow('longer than');
    expect(() => readEvents(counter, { ...replayOf(''), version: 2 })).toThrow('version 2');
  });

  it('is not offered by a run that has outgrown the limit', () => {
    const run = resumeRun(counter, replayOf(`one*${MAX_REPLAY_EVENTS}`));
    expect(run.replay()).toBeDefined();
    run.send('one');
    expect(run.replay()).toBeUndefined();
  });

  it('gives only real events for any text, or says what is wrong with it', () => {
    const piece = fc.oneof(
      fc.constantFrom('one', 'ten', '*', ' ', '\n', '7', '0'),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        let events;
        try {
          events = readEvents(counter, replayOf(pieces.join('')));
        } catch (error) {
          expect(error.message).toMatch(/^The replay /);
          return;
        }
        expect(events.every(counter.isEvent)).toBe(true);
      }),
      { seed: 2, numRuns: 2000 },
    );
  });
});
