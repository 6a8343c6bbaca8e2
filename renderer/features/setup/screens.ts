import type { ComponentType } from 'react';
import type { IconName } from '../../../apps/kit/icons.ts';
import type { Text } from '../../../apps/kit/text.ts';
import type { SetupScreenName } from '../../state/screens.ts';
import { Forget } from './Forget.tsx';
import { InputTest } from './input-test/InputTest.tsx';
import { KeyboardScreen } from './keyboard/KeyboardScreen.tsx';
import { Recentre } from './tilt/Recentre.tsx';
import { TiltScreen } from './tilt/TiltScreen.tsx';
import { WizardScreen } from './wizard/WizardScreen.tsx';
import { words } from './words.ts';

export const SETUP_SCREENS: Record<SetupScreenName, ComponentType> = {
  wizard: WizardScreen,
  inputtest: InputTest,
  tilt: TiltScreen,
  recentre: Recentre,
  keyboard: KeyboardScreen,
  forget: Forget,
};

/** The set-up rows of the operator's menu. */
export const SETUP_ENTRIES: readonly { label: Text; icon: IconName; screen: SetupScreenName }[] = [
  { label: words('offer.title'), icon: 'joystick', screen: 'wizard' },
  { label: words('test.title'), icon: 'plug', screen: 'inputtest' },
  { label: words('tilt.title'), icon: 'tilt', screen: 'tilt' },
  { label: words('keyboard.title'), icon: 'keyboard', screen: 'keyboard' },
  { label: words('forget.entry'), icon: 'bin', screen: 'forget' },
];
