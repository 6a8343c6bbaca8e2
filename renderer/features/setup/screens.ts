import type { ComponentType } from 'react';
import { InputTest } from './input-test/InputTest.tsx';
import { Forget } from './Forget.tsx';
import { Recentre } from './tilt/Recentre.tsx';
import { TiltScreen } from './tilt/TiltScreen.tsx';
import { WizardScreen } from './wizard/WizardScreen.tsx';
import type { SetupScreenName } from '../../state/screens.ts';

export const SETUP_SCREENS: Record<SetupScreenName, ComponentType> = {
  wizard: WizardScreen,
  inputtest: InputTest,
  tilt: TiltScreen,
  recentre: Recentre,
  forget: Forget,
};

/** The set-up rows of the operator's menu. */
export const SETUP_ENTRIES: readonly { label: string; screen: SetupScreenName }[] = [
  { label: 'Set up controls', screen: 'wizard' },
  { label: 'Input test', screen: 'inputtest' },
  { label: 'Tilt', screen: 'tilt' },
  { label: 'Forget set-up', screen: 'forget' },
];
