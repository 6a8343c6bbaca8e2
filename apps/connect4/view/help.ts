import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { createSecondPress } from '../../kit/view/second-press.ts';
import { canUndo, type Event, isPersonsTurn, isScoreAtStake, type State } from '../rules.ts';
import { SOUNDS } from './sounds.ts';
import type { Help, ScreenStore } from './view-state.ts';

/** Gives hints and undoes moves. */
export interface HelpControls {
  isAvailable(help: Help): boolean;
  give(help: Help): void;
  /** For buttons, which are easily hit by mistake: while a score is at stake, it takes a second press. */
  ask(help: Help): void;
  /** Withdraws the question that `ask` put up. */
  dismiss(): void;
}

export function createHelpControls(
  run: Run<State, Event>,
  screen: ScreenStore,
  cabinet: Cabinet,
): HelpControls {
  const secondPress = createSecondPress<Help>(() => screen.setState({ confirming: secondPress.asked() }));
  const isAvailable = (help: Help): boolean => (help === 'hint' ? isPersonsTurn : canUndo)(run.state());

  function give(help: Help): void {
    if (!isAvailable(help)) return cabinet.sound(SOUNDS.refused);
    secondPress.dismiss();
    run.send(help);
    if (help === 'hint') screen.setState(({ hint }) => ({ hint: hint ?? 'wanted' }));
  }

  function ask(help: Help): void {
    if (!isScoreAtStake(run.state()) || !isAvailable(help) || secondPress.confirms(help)) give(help);
    else cabinet.sound(SOUNDS.ask);
  }

  return { isAvailable, give, ask, dismiss: secondPress.dismiss };
}
