import type { Run } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { canUndo, type Event, isPersonsTurn, type State } from '../rules.ts';
import type { Help, ScreenStore } from './screen-state.ts';
import { SOUNDS } from './sounds.ts';

export interface Helper {
  isAvailable(help: Help): boolean;
  give(help: Help): void;
  /** For controls that are easily hit by mistake: while a score is at stake, it takes a second press. */
  ask(help: Help): void;
}

export function createHelper(run: Run<State, Event>, screen: ScreenStore, cabinet: Cabinet): Helper {
  const isAvailable = (help: Help): boolean => (help === 'hint' ? isPersonsTurn : canUndo)(run.state());

  function give(help: Help): void {
    if (!isAvailable(help)) return cabinet.sound(SOUNDS.refused);
    run.send(help);
    if (help === 'hint') screen.setState(({ hint }) => ({ hint: hint ?? 'wanted', confirming: undefined }));
  }

  function ask(help: Help): void {
    const { againstComputer, helped } = run.state();
    const isFree = helped || !againstComputer;
    if (isFree || !isAvailable(help) || screen.getState().confirming === help) return give(help);
    cabinet.sound(SOUNDS.ask);
    screen.setState({ confirming: help });
  }

  return { isAvailable, give, ask };
}
