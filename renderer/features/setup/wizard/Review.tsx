import type { ReactNode } from 'react';
import type { Player } from '../../../../firmware-protocol/action.ts';
import { pinName } from '../../../../electron/ipc/hardware.ts';
import type { Box } from '../../../../electron/ipc/setup.ts';
import { useKioskState } from '../../../ui/context.ts';
import { findMapping } from '../../../platform/gamepads/mapping.ts';
import { CONTROL_NAMES, type Signal, signalName } from '../signal.ts';
import { useStuckPins } from '../use-feed.ts';
import { obstacleOf } from './faults.ts';
import type { Wizard } from './state.ts';

/** Short, to leave room for two players' controls. */
function sourceOf(signal: Signal): string {
  if (signal.kind === 'pin') return `GPIO${signal.pin}`;
  return signal.kind === 'serial' ? 'serial' : signalName(signal).replace(/^pad (\d+ )?/, '');
}

/** What the config file overrules, so that nobody wonders why saving changed nothing. */
function overruledNote(wizard: Wizard, { fixed, pads, wiring }: Box): string | undefined {
  const filePads = pads.slice(0, pads.length - (wiring.pads?.length ?? 0));
  const parts = [
    fixed.controls && 'the list of controls',
    ([1, 2] as const).some((player) => wizard.tilt[player] && fixed.tilt[player].includes('mounting')) &&
      'the mounting',
    wizard.learned.some(({ signal }) => signal.kind === 'pad' && findMapping(signal, filePads)) &&
      'the gamepad',
  ].filter(Boolean);
  return parts.length > 0 ? `The config file has the last word on ${parts.join(' and ')}.` : undefined;
}

function PlayerList({ wizard, player }: { wizard: Wizard; player: Player }): ReactNode {
  const mounting = wizard.tilt[player]?.mounting;
  const rows = wizard.learned
    .filter((one) => one.player === player)
    .map(({ control, signal }) => [CONTROL_NAMES[control], sourceOf(signal)]);
  if (mounting) rows.push(['Tilt', `${mounting.up} is up`]);
  if (rows.length === 0) return null;
  return (
    <ul aria-label={`Player ${player}`}>
      <li className="caption">Player {player}</li>
      {rows.map(([name, source]) => (
        <li key={name}>
          <b>{name}</b> {source}
        </li>
      ))}
    </ul>
  );
}

export function Review({ wizard }: { wizard: Wizard }): ReactNode {
  const box = useKioskState((state) => state.box);
  const obstacle = obstacleOf(wizard);
  const [stuckPin] = useStuckPins();
  const suspect = stuckPin === undefined ? '' : ` ${pinName(stuckPin)} is stuck on.`;
  const note =
    (obstacle && obstacle + suspect) ??
    Object.values(wizard.faults).find(Boolean) ??
    overruledNote(wizard, box);
  return (
    <>
      <h1 className="sticker screen-title">{obstacle ? 'Check the wiring' : 'All set?'}</h1>
      <section className="panel wizard-review">
        <PlayerList wizard={wizard} player={1} />
        <PlayerList wizard={wizard} player={2} />
        {wizard.learned.length === 0 && <p>No control answered.</p>}
      </section>
      {note && (
        <p className="setup-note setup-fault" role="alert">
          {note}
        </p>
      )}
    </>
  );
}
