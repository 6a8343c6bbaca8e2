// Tells your editor what the box gives a game, so that it can suggest names and mark mistakes.
// The box does not read this file.

interface Tiltbox {
  /** How the box is tilted now. While the joystick is pushed, it is the joystick. */
  readonly tilt: {
    /** From -1 (left) to 1 (right). */
    readonly x: number;
    /** From -1 (towards you, or down the screen) to 1 (away from you, or up the screen). */
    readonly y: number;
  };
  /** Tells the box the score so far, so that it counts even if the player leaves or the power goes. */
  score(points: number): void;
  /** Ends the game. The box shows the score, asks for initials and puts it on the scoreboard. */
  gameOver(points: number): void;
}

declare var tiltbox: Tiltbox;
