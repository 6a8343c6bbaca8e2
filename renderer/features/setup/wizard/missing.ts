import type { Text } from '../../../../apps/kit/text.ts';
import { DIRECTIONS, isDirection, PLAYERS } from '../../../../firmware-protocol/action.ts';
import { controlName, nameForPlayer } from '../names.ts';
import { words } from '../words.ts';
import { learnedFor, type SensorOfPlayer, type Step, type Wizard } from './state.ts';
import { FIRST_PLAYERS_CONTROLS, sensorsOfPlayers, stepId, USUAL_CONTROLS } from './steps.ts';

/** Something that the wizard has not learned. */
export interface Missing {
  name: Text;
  /** False for the dedicated buttons that most boxes lack. */
  matters: boolean;
  /** The steps that would learn it. */
  steps: Step[];
}

export function missingOf(wizard: Wizard, sending: readonly SensorOfPlayer[]): Missing[] {
  const sensors = sensorsOfPlayers(wizard, sending);
  return PLAYERS.flatMap((player) => {
    const takesPart = player === 1 || wizard.learned.some((one) => one.player === player);
    const asked = player === 1 ? FIRST_PLAYERS_CONTROLS : takesPart ? USUAL_CONTROLS : [];
    const absent = asked.filter((control) => !learnedFor(wizard, player, control));
    const hasNoStick = DIRECTIONS.every((direction) => absent.includes(direction));
    const item = (name: Text, steps: Step[], isUsual = true): Missing => ({
      name: nameForPlayer(player, name),
      matters: isUsual || steps.some((step) => wizard.faults[stepId(step)]),
      steps,
    });

    const missing = absent
      .filter((control) => !(hasNoStick && isDirection(control)))
      .map((control) =>
        item(controlName(control), [{ kind: 'learn', player, control }], USUAL_CONTROLS.includes(control)),
      );
    if (hasNoStick)
      missing.unshift(
        item(
          words('joystick'),
          DIRECTIONS.map((control) => ({ kind: 'learn', player, control })),
        ),
      );
    const isLearned = (sensor: string): boolean =>
      wizard.sensors.some((one) => one.sensor === sensor && one.mounting);
    if (sensors.some((one) => one.player === player && !isLearned(one.sensor)))
      missing.unshift(item(words('tilt.title'), [{ kind: 'level', player }]));
    return missing;
  });
}
