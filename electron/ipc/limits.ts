// Apart from the schemas, so that the page can know it without loading them.

/** The host hangs up on a longer message. */
export const MAX_MESSAGE_BYTES = 1_100_000;
