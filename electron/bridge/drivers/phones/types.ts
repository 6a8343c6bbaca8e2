import type { Action, PlayerNumber } from '../../../../firmware-protocol/action.ts';
import type { BoardsView } from '../../../ipc/phone-wire.ts';
import type { PhoneNews, PhoneOrder, PhonesState } from '../../../ipc/phones.ts';

export type PhoneCommand = PhoneOrder | PhoneNews;

/**
 * All that phones can reach. Their actions do not join the other drivers', so that nothing which trusts
 * the box's own controls, such as the power button or the wizard, can hear one.
 */
export interface PhoneOutlet {
  /** Where the certificate and the codes are kept. */
  dataDir: string;
  /** From `--phones`: an address, or true for the config's. */
  flag?: string | true;
  /** Whether the operator left phones switched on. */
  wasSwitchedOn: boolean;
  /** The box's own language, for as long as no page has named another. */
  language(): string;
  action(action: Action): void;
  initials?(player: PlayerNumber, initials: string): void;
  /** Null once phones are off. */
  state(state: PhonesState | null): void;
  /** Without this there is no page for a projector. */
  boards?(): Promise<BoardsView>;
  log(line: string): void;
}
