/** What a game asks the cabinet's own displays to show. A box that lacks the part ignores it. */
export type Output =
  /** A few short lines for a small display; what does not fit is cut. */
  | { kind: 'text'; lines: string[] }
  /**
   * A Connect 4 board: 42 characters in reading order from the top left, each `0` (empty), `1` or `2`.
   * `winning` indexes the cells to flash.
   */
  | { kind: 'board'; cells: string; winning: number[] }
  /** Drop the computer's disc into this column, 1 to 7. */
  | { kind: 'drop'; column: number };

export const EMPTY_BOARD: Output = { kind: 'board', cells: '0'.repeat(42), winning: [] };
