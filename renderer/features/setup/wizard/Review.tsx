import type { ReactNode } from 'react';
import { say } from '../../../../apps/kit/say.ts';
import type { Text } from '../../../../apps/kit/text.ts';
import type { Box } from '../../../../electron/ipc/setup.ts';
import { CONTROLS, type PlayerNumber, PLAYERS } from '../../../../firmware-protocol/action.ts';
import { findMapping } from '../../../platform/gamepads/mapping.ts';
import { useKioskState } from '../../../ui/context.ts';
import { pinName } from '../names.ts';
import { Lamp } from '../parts/Lamps.tsx';
import { useSensors, useStuckPins } from '../use-raw-input.ts';
import { words } from '../words.ts';
import { obstacleOf } from './faults.ts';
import { missingOf } from './missing.ts';
import { learnedFor, type Wizard } from './state.ts';
import { LEAVE_MS } from './wizard.ts';

/** What the config file overrules, so that nobody wonders why saving changed nothing. */
function overruledNote(wizard: Wizard, { fixed, pads, wiring }: Box): Text | undefined {
  const filePads = pads.slice(0, pads.length - (wiring.pads?.length ?? 0));
  if (wizard.learned.some(({ signal }) => signal.kind === 'pad' && findMapping(signal, filePads)))
    return words('review.filePad');
  return fixed.controls ? words('review.fileControls') : undefined;
}

function PlayerList({ wizard, player }: { wizard: Wizard; player: PlayerNumber }): ReactNode {
  const controls = CONTROLS.filter((control) => learnedFor(wizard, player, control));
  const hasTilt = wizard.sensors.some((one) => one.player === player && one.mounting);
  if (controls.length === 0 && !hasTilt) return null;
  return (
    <ul aria-label={say(words('player', { player }))}>
      <li className="caption">{say(words('playerShort', { player }))}</li>
      {controls.map((control) => (
        <Lamp key={control} player={player} control={control} isTested />
      ))}
      {hasTilt && (
        <li className="lamp" data-tested>
          {say(words('tilt.title'))}
        </li>
      )}
    </ul>
  );
}

export function Review({ wizard, askAgain }: { wizard: Wizard; askAgain(): void }): ReactNode {
  const box = useKioskState((state) => state.box);
  const missing = missingOf(wizard, useSensors());
  const [stuckPin] = useStuckPins();
  const obstacle = obstacleOf(wizard);
  const isIncomplete = missing.some(({ matters }) => matters);
  const suspect =
    isIncomplete && stuckPin !== undefined && words('fault.stuckFromStart', { signal: pinName(stuckPin) });
  const isLeaving = (wizard.press?.heldMs ?? 0) >= LEAVE_MS;
  const note = isLeaving
    ? words('wizard.letGoToLeave')
    : suspect || (obstacle ?? Object.values(wizard.faults).find(Boolean) ?? overruledNote(wizard, box));
  const title = obstacle ? 'review.unplayable' : isIncomplete ? 'review.incomplete' : 'review.complete';
  return (
    <>
      <h1 className="sticker screen-title">{say(words(title))}</h1>
      <section className="panel wizard-review">
        {PLAYERS.map((player) => (
          <PlayerList key={player} wizard={wizard} player={player} />
        ))}
        {wizard.learned.length === 0 ? (
          <p>{say(words('review.nothing'))}</p>
        ) : (
          missing.length > 0 && (
            <ul className="wizard-missing" aria-label={say(words('review.missing'))}>
              <li className="caption">{say(words('review.missing'))}</li>
              {missing.map(({ name, matters }, index) => (
                <li key={index} className="lamp" data-matters={matters}>
                  {say(name)}
                </li>
              ))}
            </ul>
          )
        )}
      </section>
      {note && (
        <p className="setup-note setup-fault" role="alert">
          {say(note)}
        </p>
      )}
      {!obstacle && isIncomplete && (
        <button className="wizard-again" onClick={askAgain}>
          {say(words('review.askAgain'))}
        </button>
      )}
    </>
  );
}
