import { type Control, isDirection } from '../../../firmware-protocol/action.ts';

/** `autoplay` is a board game in which `ai` and `reset` keep their own meaning on every box. */
export type ControlMode = 'menu' | 'board' | 'autoplay' | 'realtime';

export const HOLD_MS = 1500;

/** What one button means: at once, on a release before `HOLD_MS`, and on being held that long. */
export interface Meaning {
  press?: Control;
  tap?: Control;
  hold?: Control;
}

function confirmButton(controls: readonly Control[]): Control | undefined {
  const buttons = controls.filter((control) => !isDirection(control) && control !== 'power');
  return (['a', 'ai'] as const).find((control) => buttons.includes(control)) ?? buttons[0];
}

/** The button that goes back: on a box with just one, that one, held. */
export function backButton(controls: readonly Control[]): Control | undefined {
  return (['b', 'reset'] as const).find((control) => controls.includes(control)) ?? confirmButton(controls);
}

/** What a button means on this box, where it may also have to do the job of one that is missing. */
export function meaningOf(button: Control, controls: readonly Control[], mode: ControlMode): Meaning {
  const confirms = button === confirmButton(controls);
  const keepsOwnMeaning = mode === 'autoplay' && (button === 'ai' || button === 'reset');
  const own = confirms && !keepsOwnMeaning ? 'a' : button;
  const way = mode === 'menu' ? 'b' : 'start';
  const hasOwnPause = controls.includes('start') && confirmButton(controls) !== 'start';
  if (button !== backButton(controls) || (way === 'start' && hasOwnPause)) return { press: own };
  if (!confirms && !keepsOwnMeaning) return { press: way };
  // A real-time game cannot wait for the release.
  return mode === 'realtime' ? { press: own, hold: way } : { tap: own, hold: way };
}

/** The button to use for a control, for hints; nothing if this box cannot give it. */
export function buttonFor(
  wanted: Control,
  controls: readonly Control[],
  mode: ControlMode,
): { button: Control; held: boolean } | undefined {
  for (const button of [wanted, ...controls].filter((control) => controls.includes(control))) {
    const { press, tap, hold } = meaningOf(button, controls, mode);
    if ([press, tap, hold].includes(wanted)) return { button, held: hold === wanted };
  }
  return undefined;
}
