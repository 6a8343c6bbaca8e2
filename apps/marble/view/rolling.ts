// What the arcade run and the time trial share: the player's tilt goes in, and sound and cues come out.
import type { Control } from '../../../firmware-protocol/action.ts';
import { TICKS_PER_SECOND } from '../../kit/game.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { stageOf } from '../levels/index.ts';
import { toEvent } from '../steering.ts';
import { createControls } from './controls.ts';
import { toLevelAxes } from './lens.ts';
import type { MarbleRun, Show } from './painter.ts';
import { createSounds } from './sounds.ts';

/** Three times a second is as much as a small display on a serial line needs. */
const REPORT_EVERY_TICKS = 20;

export interface Rolling {
  show: Show;
  /** A ref for the element round the board. A canvas shows scripts nothing, so this keeps its `data-` up to date. */
  attach(element: HTMLElement | null): void;
  press(control: Control): void;
  /** Steps `show.run`, unless it is held. Returns true if the run moved on. */
  tick(isHeld?: boolean): boolean;
}

export function createRolling(run: MarbleRun, cabinet: Cabinet): Rolling {
  const controls = createControls(cabinet);
  const playSounds = createSounds(cabinet);
  const { reducedMotion } = cabinet;
  const show: Show = { run, lean: controls.lean, isTurned: false, hasHud: true, reducedMotion, cues: [] };
  let element: HTMLElement | null = null;
  let ticks = 0;
  let shownLines = '';

  function report(): void {
    const { level, phase, board, score, clockTicks } = show.run.state();
    const stage = typeof level === 'number' ? stageOf(level) : '';
    const seconds = Math.ceil(clockTicks / TICKS_PER_SECOND);
    const [x, y] = [board.balls[0]?.x.toFixed(1), board.balls[0]?.y.toFixed(1)];
    if (element)
      Object.assign(element.dataset, { stage, phase, x, y, score, seconds, ghost: show.ghost !== undefined });
    const lines = [`${score}`, `${stage} ${seconds} s`.trim()];
    if (lines.join() !== shownLines) cabinet.output({ kind: 'text', lines });
    shownLines = lines.join();
  }

  return {
    show,
    attach: (attached) => void (element = attached),
    press: controls.press,
    tick(isHeld = false) {
      const before = show.run.state();
      const event = toEvent(toLevelAxes(controls.read(), show.isTurned));
      const hasMoved = !isHeld && show.run.send(event);
      const state = show.run.state();
      if (hasMoved) for (const cue of state.board.cues) show.cues.push(cue);
      playSounds(before, state);
      if (ticks++ % REPORT_EVERY_TICKS === 0 || state.phase !== before.phase) report();
      return hasMoved;
    },
  };
}
