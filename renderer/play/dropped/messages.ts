// Checks what comes from a game's frame. The game can send anything, so nothing is believed as it came.
import { clamp } from '../../../apps/kit/maths.ts';
import { GAME_LIMITS } from '../../../electron/ipc/dropped-games.ts';
import { STORAGE_QUOTA_BYTES } from '../../../electron/ipc/game-storage.ts';
import type { FromFrame, Size } from '../../frame/protocol.ts';

const SIDE = { least: 16, most: 4096 };
/** The smallest item takes 8 bytes, and one message may remove every item and add as many. */
const MOST_CHANGES = STORAGE_QUOTA_BYTES / 4;
const LONGEST_TEXT = 500;

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;
const numberOf = (value: unknown): number => (Number.isFinite(value) ? (value as number) : 0);
const textOf = (value: unknown): string =>
  typeof value === 'string' ? value.slice(0, LONGEST_TEXT).replace(/\p{Cc}/gu, ' ') : '';

/** A whole number that a board can hold, or nothing for what is no number. */
export function scoreOf(value: unknown): number | undefined {
  return Number.isFinite(value) ? clamp(Math.floor(value as number), 0, GAME_LIMITS.score) : undefined;
}

function sizeOf(value: unknown): Size {
  const side = (pixels: unknown): number => clamp(numberOf(pixels), SIDE.least, SIDE.most);
  return { width: side(fieldsOf(value).width), height: side(fieldsOf(value).height) };
}

function isChange(change: unknown): change is [string, string | null] {
  return (
    Array.isArray(change) &&
    typeof change[0] === 'string' &&
    (change[1] === null || typeof change[1] === 'string')
  );
}

export function checked(data: unknown): FromFrame | undefined {
  const fields = fieldsOf(data);
  const { type } = fields;
  switch (type) {
    case 'score': {
      const score = scoreOf(fields.score);
      return score === undefined ? undefined : { type, score };
    }
    case 'gameOver':
      return { type, score: scoreOf(fields.score) };
    case 'storage': {
      const { area, changes } = fields;
      if (!Array.isArray(changes) || changes.length > MOST_CHANGES) return undefined;
      return { type, area: area === 'local' ? area : 'session', changes: changes.filter(isChange) };
    }
    case 'fit': {
      const { x, y } = fieldsOf(fields.shown);
      const place = (pixels: unknown): number => clamp(numberOf(pixels), -SIDE.most, SIDE.most);
      const shown = { x: place(x), y: place(y), ...sizeOf(fields.shown) };
      const background = /^rgba?\([\d., ]+\)$/.exec(textOf(fields.background))?.[0] ?? '';
      return { type, window: sizeOf(fields.window), shown, background };
    }
    case 'usesTilt':
      return { type };
    case 'finger': {
      const phase = fields.phase === 'down' || fields.phase === 'move' ? fields.phase : 'up';
      return { type, phase, id: numberOf(fields.id) % 1024, x: numberOf(fields.x), y: numberOf(fields.y) };
    }
    case 'problem': {
      const where = { file: textOf(fields.file) || undefined, line: numberOf(fields.line) || undefined };
      return { type, message: textOf(fields.message), ...where };
    }
    case 'pong':
      return { type, heapBytes: numberOf(fields.heapBytes), hasLoaded: fields.hasLoaded === true };
    default:
      return undefined;
  }
}
