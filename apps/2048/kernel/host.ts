// What every kernel shares with the code that calls it.

/** The caller writes the board's 16 ranks here. */
export const BOARD = memory.data(16, 16);

/** True once the answer is no longer wanted. The kernel then returns at once, with any value. */
@external('host', 'isStopped')
export declare function isStopped(): bool;
