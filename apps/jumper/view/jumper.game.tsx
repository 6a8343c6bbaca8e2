import { type ReactNode, useMemo, useSyncExternalStore } from 'react';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Choice, GameModule } from '../../kit/view/module.ts';
import { jumperBot } from '../bot.ts';
import { isRace, jumper, type JumperState, leaderOf, type Mode, modeOf } from '../rules.ts';
import type { JumperEvent } from '../steering.ts';
import { CASTING, CHARACTERS } from './characters.ts';
import { type JumperRun, racerOf } from './contenders.ts';
import { Field } from './field.tsx';
import { playJumper } from './play.tsx';
import { Portrait } from './portrait.tsx';

const MODES: { value: Mode; label: string }[] = [
  { value: 'solo', label: '1 player' },
  { value: 'ghost', label: 'Race the ghost' },
  { value: 'race', label: '2 players' },
  { value: 'split', label: 'Stick v tilt' },
];

const characterChoice = (label: string, { key, usual }: (typeof CASTING)[number]): Choice => ({
  key,
  label,
  initial: usual.id,
  values: CHARACTERS.map((character) => ({
    value: character.id,
    label: character.name,
    picture: <Portrait character={character} />,
  })),
});

/** The replay of a race follows whoever is ahead. */
function Demo({ run, cabinet }: { run: JumperRun; cabinet: Cabinet }): ReactNode {
  const leader = useSyncExternalStore(run.subscribe, () => leaderOf(run.state()));
  const player = useMemo(() => racerOf(run, leader), [run, leader]);
  return <Field cabinet={cabinet} onTick={run.subscribe} player={player} />;
}

const jumperModule: GameModule<JumperState, JumperEvent> = {
  rules: jumper,
  choices: [
    characterChoice('Jumper', CASTING[0]),
    { key: 'mode', label: 'Game', values: MODES },
    { ...characterChoice('Player 2', CASTING[1]), shownWhen: isRace },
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
