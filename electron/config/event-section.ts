// The file's `[event]` and `[event.prizes]`.
import * as z from 'zod';
import { GAMES } from '../../apps/index.ts';
import * as value from '../bridge/config-values.ts';
import type { EventRules, Thresholds } from '../ipc/event.ts';
import { EVENT_NAME_CHARACTERS, TURN_SECONDS } from '../ipc/limits.ts';
import { PRIZES } from '../ipc/prizes.ts';
import { gameIdSchema } from '../ipc/scores.ts';

const NAME = `one line of text, of at most ${EVENT_NAME_CHARACTERS} characters`;
const name = z
  .string(NAME)
  .trim()
  .normalize()
  .regex(new RegExp(`^\\P{Cc}{0,${EVENT_NAME_CHARACTERS}}$`, 'u'), NAME);

const NO_LIMIT = /^(0|none|off|no|false|never|unlimited|no ?limit|)$/;
const SECONDS = / ?(s|secs?|seconds?)$/;
const MINUTES = / ?(m|mins?|minutes?)$/;

const turnSeconds = value.spelled(
  `a whole number of seconds from ${TURN_SECONDS.min} to ${TURN_SECONDS.max}, or "none"`,
  (typed) => {
    const word = typed.trim();
    if (NO_LIMIT.test(word)) return null;
    const seconds = MINUTES.test(word) ? 60 * value.numberIn(word, MINUTES) : value.numberIn(word, SECONDS);
    return Number.isInteger(seconds) && seconds >= TURN_SECONDS.min && seconds <= TURN_SECONDS.max
      ? seconds
      : undefined;
  },
);

const RISING = 'up to three rising scores, for bronze, silver and gold';
/** "1,500" would otherwise pass for a bronze at 1 and a silver at 500. */
const unambiguous = z
  .unknown()
  .refine(
    (input) => typeof input !== 'string' || !/\d,\d{3}(?!\d)/.test(input),
    'scores with no commas inside a number, and a space after each comma between them',
  );
const thresholds = unambiguous
  .pipe(value.listOf(value.whole(0, 1_000_000_000)))
  .refine(
    (scores) =>
      scores.length <= PRIZES.length &&
      scores.every((score, at) => scores.slice(0, at).every((lower) => lower === 0 || lower < score)),
    RISING,
  )
  .transform(([bronze = 0, silver = 0, gold = 0]): Thresholds => [bronze, silver, gold]);

export const eventSection = z
  .object({
    name: value.orNone(name),
    turnSeconds,
    // Any other name is a dropped-in game's, which may be added after the file is read.
    prizes: z
      .object(Object.fromEntries(GAMES.map(({ id }) => [id, thresholds.optional()])))
      .catchall(thresholds.optional())
      .refine(
        (prizes) => Object.keys(prizes).every((id) => gameIdSchema.safeParse(id).success),
        "prizes by the games' ids",
      ),
  })
  .partial();

/** Holds only what the file sets. */
export function eventOf(section: z.output<typeof eventSection>): Partial<EventRules> {
  const prizes = Object.entries(section.prizes ?? {}).flatMap(([game, scores]) =>
    scores?.some(Boolean) ? [[game, scores] as const] : [],
  );
  return {
    ...(section.name && { name: section.name }),
    ...(section.turnSeconds !== undefined && { turnSeconds: section.turnSeconds }),
    ...(prizes.length > 0 && { prizes: Object.fromEntries(prizes) }),
  };
}
