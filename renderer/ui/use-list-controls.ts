import type { Control } from '../../firmware-protocol/action.ts';
import { SOUNDS } from '../platform/sounds.ts';
import { useKiosk } from './context.ts';
import { useControls } from './use-controls.ts';

/** The controls of a screen that holds a list: `b` goes back, and the list gets every other press. */
export function useListControls(press: (control: Control) => void, back: () => void): void {
  const { sound } = useKiosk();
  useControls({
    press(control) {
      if (control !== 'b') return press(control);
      sound(SOUNDS.back);
      back();
    },
  });
}
