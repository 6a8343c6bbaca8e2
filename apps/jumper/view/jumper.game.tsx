import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import type { Text } from '../../kit/text.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { GameModule } from '../../kit/view/module.ts';
import { jumperBot } from '../bot.ts';
import { MUSIC } from '../music.ts';
import { isRace, jumper, type JumperState, leaderOf, type JumperMode, modeOf } from '../rules.ts';
import type { JumperEvent } from '../steering.ts';
import { words } from '../words.ts';
import { characterChoice } from './character-choice.tsx';
import { CHARACTER_OPTIONS } from './characters.ts';
import { type JumperRun, racerOf } from './racers.ts';
import { SOUNDS } from './effects.ts';
import { Field } from './field.tsx';
import { playJumper } from './play.tsx';

const MODES: { value: JumperMode; label: Text }[] = [
  { value: 'solo', label: words('mode.solo') },
  { value: 'ghost', label: words('mode.ghost') },
  { value: 'race', label: words('mode.race') },
  { value: 'split', label: words('mode.split') },
];

/** The replay of a race follows whoever is ahead. */
function Demo({ run, cabinet }: { run: JumperRun; cabinet: Cabinet }): ReactNode {
  const leader = useSyncExternalStore(run.subscribe, () => leaderOf(run.state()));
  const player = useMemo(() => racerOf(run, leader), [run, leader]);
  return <Field cabinet={cabinet} onTick={run.subscribe} player={player} />;
}

const jumperModule: GameModule<JumperState, JumperEvent> = {
  rules: jumper,
  music: MUSIC,
  sounds: SOUNDS,
  tilt: 'sideways',
  choices: [
    characterChoice(words('choice.character'), CHARACTER_OPTIONS[0]),
    { key: 'mode', icon: 'flag', label: words('choice.mode'), values: MODES },
    { ...characterChoice(words('choice.character2'), CHARACTER_OPTIONS[1]), shownWhen: isRace },
  ],
  seedFor: (options, record) => (modeOf(options) === 'ghost' ? record?.replay?.seed : undefined),
  play: playJumper,
  demo: {
    options: {},
    ticksPerEvent: 1,
    bot: jumperBot,
    view: (run, cabinet) => <Demo run={run} cabinet={cabinet} />,
  },
};

export default jumperModule;
