import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseControllerLine } from '../../../../firmware-protocol/codec.ts';
import { EMPTY_BOARD } from '../../../../firmware-protocol/output.ts';
import { createOutputChannel } from './outputs.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const text = (line) => ({ kind: 'text', lines: [line] });
const drop = (column) => ({ kind: 'drop', column });
const ONE_DISC = { kind: 'board', cells: '1'.padStart(42, '0'), winning: [] };

function connect(has?: string) {
  const written = [];
  let read = 0;
  const channel = createOutputChannel((line) => written.push(line));
  const hear = (line) => channel.receive(parseControllerLine(line));
  const acknowledge = () => hear(`OK ${written.at(-1).slice(-3)}`);
  const sent = () => written.slice(read, (read = written.length)).map((line) => line.split('*')[0]);
  if (has) {
    hear(has);
    acknowledge();
    sent();
  }
  return { ...channel, hear, acknowledge, sent, written };
}

test('a sketch that never reads gets less than its 64-byte buffer holds, ever', () => {
  const channel = connect();
  channel.identify();
  for (let second = 0; second < 3600; second++) {
    channel.hear('HELLO 1 simple');
    channel.hear('HELD');
    channel.show(text(`${second}`));
    channel.show(drop(1));
    vi.advanceTimersByTime(1000);
  }
  channel.close();
  expect(new Set(channel.sent())).toEqual(new Set(['WHO']));
  expect(channel.written.join('').length).toBeLessThan(64);
});

test('it asks again while the board resets, and stops once answered', () => {
  const channel = connect();
  channel.identify();
  vi.advanceTimersByTime(3000);
  expect(channel.sent()).toEqual(['WHO', 'WHO', 'WHO', 'WHO']);
  channel.hear('HELLO 1 pad');
  channel.hear('HAS');
  channel.acknowledge();
  vi.advanceTimersByTime(1000);
  expect(channel.sent()).toEqual(['PING', 'PING']);
});

test('one line is out at a time, and only the latest text follows it', () => {
  const channel = connect('HAS text board');
  for (const line of ['1', '2', '3']) channel.show(text(line));
  expect(channel.sent()).toEqual(['TEXT 1']);
  channel.acknowledge();
  channel.acknowledge();
  channel.show(text('3'));
  expect(channel.sent()).toEqual(['TEXT 3']);
});

test('a running score cannot keep the board waiting', () => {
  const channel = connect('HAS text board');
  channel.show(text('1'));
  channel.show(ONE_DISC);
  channel.show(text('2'));
  channel.acknowledge();
  expect(channel.sent()).toEqual(['TEXT 1', `BOARD ${ONE_DISC.cells}`]);
});

test('a line is repeated until its own acknowledgement comes', () => {
  const channel = connect('HAS drop');
  channel.show(drop(4));
  channel.hear('OK 00');
  vi.advanceTimersByTime(500);
  channel.acknowledge();
  vi.advanceTimersByTime(500);
  expect(channel.sent()).toEqual(['DROP 4 1', 'DROP 4 1', 'DROP 4 1']);
});

test('a controller gets only what it has', () => {
  const channel = connect('HAS text');
  channel.show(ONE_DISC);
  channel.show(drop(4));
  channel.show(text('Hi'));
  channel.acknowledge();
  expect(channel.sent()).toEqual(['TEXT Hi']);
});

test('a controller that restarts is shown the pictures again, but not asked for the disc again', () => {
  const channel = connect('HAS text drop');
  channel.show(text('Hi'));
  channel.acknowledge();
  channel.show(drop(4));
  channel.hear('HAS text drop');
  channel.acknowledge();
  vi.advanceTimersByTime(999);
  expect(channel.sent()).toEqual(['TEXT Hi', 'DROP 4 1', 'TEXT Hi']);
});

test('the next disc waits until the last is done, or its report is overdue', () => {
  const channel = connect('HAS drop');
  for (const column of [4, 4, 5]) channel.show(drop(column));
  channel.acknowledge();
  expect(channel.sent()).toEqual(['DROP 4 1']);
  channel.hear('DONE 4 1');
  for (let halfSeconds = 0; halfSeconds < 11; halfSeconds++) {
    channel.acknowledge();
    vi.advanceTimersByTime(500);
  }
  expect([...new Set(channel.sent())]).toEqual(['DROP 4 2', 'PING', 'DROP 5 3']);
});

test('emptying the board cancels the discs not yet taken', () => {
  const channel = connect('HAS board drop');
  channel.show(drop(4));
  channel.show(drop(5));
  channel.show(EMPTY_BOARD);
  channel.acknowledge();
  vi.advanceTimersByTime(999);
  expect(channel.sent()).toEqual(['DROP 4 1', `BOARD ${EMPTY_BOARD.cells}`]);
});

test('closing says goodbye once and leaves no timer', () => {
  const channel = connect('HAS text drop');
  channel.identify();
  channel.show(drop(1));
  channel.acknowledge();
  channel.close();
  channel.close();
  channel.show(text('late'));
  channel.hear('HAS text');
  expect(channel.sent()).toEqual(['WHO', 'DROP 1 1', 'BYE']);
  expect(vi.getTimerCount()).toBe(0);
});
