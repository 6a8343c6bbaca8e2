// Apart from the schemas, so that the page can know it without loading them.

/** The host hangs up on a longer message. */
export const MAX_MESSAGE_BYTES = 1_100_000;

export const EVENT_NAME_CHARACTERS = 60;
export const TURN_SECONDS = { min: 5, max: 3600 } as const;
export const ENTRANTS = { min: 2, max: 32 } as const;
/** The N of a best-of-N tournament. */
export const MOST_TRIES = 9;
