import { isEncoder } from '../platform/input/key-layouts.ts';
import type { Services } from './services.ts';
import type { KioskState } from './store.ts';

type InUse = Pick<KioskState, 'usingKeys' | 'usingPointer' | 'usingSecondKeys' | 'hasTilted'>;

/** Notes what the player is playing with, so that hints can name it. */
export function followControlsInUse({ store, input }: Pick<Services, 'store' | 'input'>): void {
  function note<Key extends keyof InUse>(key: Key, value: InUse[Key]): void {
    if (store.getState()[key] !== value) store.setState({ [key]: value });
  }

  store.subscribe(({ box }, before) => {
    if (box !== before.box && isEncoder(box.keyboard)) note('usingKeys', false);
  });
  input.onAction((action, source) => {
    if (action.type === 'tilt' && source === 'host' && (action.x !== 0 || action.y !== 0))
      note('hasTilted', true);
    const isPress = action.type === 'button' && action.pressed;
    if (source === 'pointer' || !(isPress || (action.type === 'device' && action.connected))) return;
    note('usingKeys', source === 'keyboard');
    if (isPress) note('usingPointer', false);
    if (isPress && source === 'keyboard' && action.player === 2) note('usingSecondKeys', true);
  });
}
