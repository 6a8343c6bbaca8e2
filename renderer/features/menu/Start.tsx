import './start.css';
import { type ReactNode, useEffect } from 'react';
import type { Options } from '../../../apps/kit/game.ts';
import { titleOf } from '../../../apps/kit/listing.ts';
import type { Choice } from '../../../apps/kit/view/module.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { type ListRow, Rows, useRows } from '../../ui/Rows.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { stepped, withDefaults } from '../../play/options.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { useListing } from '../../ui/use-catalogue.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { say, sayOnLcd } from '../../../apps/kit/say.ts';
import type { Hint } from '../../../apps/kit/view/cabinet.ts';
import { uiWords } from '../../ui/words.ts';
import { words } from './words.ts';

/** Labels this short, all told, fit in one row. */
const SIDE_BY_SIDE_CHARACTERS = 14;

interface ValuesProps {
  choice: Choice<Text>;
  picked: string | undefined;
  pick(value: string): void;
}

function AllValues({ choice, picked, pick }: ValuesProps): ReactNode {
  return (
    <span className="all-values">
      {choice.values.map(({ value, label, picture }) => (
        <button
          key={value}
          aria-pressed={value === picked}
          onClick={(event) => {
            event.stopPropagation();
            pick(value);
          }}
        >
          {picture && <span className="value-picture">{picture}</span>}
          {say(label)}
        </button>
      ))}
    </span>
  );
}

function fitsSideBySide({ values }: Choice<Text>): boolean {
  const characters = values.reduce((sum, { label }) => sum + say(label).length, 0);
  return (
    values.some(({ picture }) => picture) || (values.length > 2 && characters <= SIDE_BY_SIDE_CHARACTERS)
  );
}

/** A game's own menu: continue, play, and its choices. */
export function Start(): ReactNode {
  const { games, store, link, go, sound } = useKiosk();
  const gameId = useKioskState((state) => state.gameId);
  const allChoices = useKioskState(({ loadedGames }) => loadedGames[gameId]?.choices) ?? [];
  const options = withDefaults(
    allChoices,
    useKioskState((state) => state.options[gameId]),
  );
  const isSaved = useKioskState(({ saves }) => gameId in saves);
  const listing = useListing(gameId);
  const { cover } = listing;
  const title = titleOf(listing);
  const isEvent = useKioskState(({ event }) => event !== null);
  const choices = allChoices.filter(
    (choice) => !(isEvent && choice.isHelp) && (choice.shownWhen?.(options) ?? true),
  );

  function pick(picked: Options): void {
    store.setState((state) => ({ options: { ...state.options, [gameId]: picked } }));
  }

  const labelOf = ({ key, values }: Choice<Text>): Text =>
    values.find(({ value }) => value === options[key])?.label ?? '';
  const rowOf = (choice: Choice<Text>): ListRow => ({
    label: choice.label,
    icon: choice.icon,
    value: labelOf(choice),
    change: (by) => pick(stepped(options, choice, by)),
    content: fitsSideBySide(choice) ? (
      <AllValues
        choice={choice}
        picked={options[choice.key]}
        pick={(value) => pick({ ...options, [choice.key]: value })}
      />
    ) : undefined,
  });

  const list = useRows([
    ...(isSaved ? [{ label: words('continue'), icon: 'save' as const, run: games.resume }] : []),
    { label: isSaved ? words('newGame') : uiWords('play'), icon: 'play', run: games.start },
    ...choices.map(rowOf),
  ]);
  const difficulty = choices.find(({ isDifficulty }) => isDifficulty);
  const onChoice = list.index >= list.rows.length - choices.length;

  useControls({
    press(control) {
      const confirms = control === 'a' || control === 'start';
      if (control === 'startstop' || (confirms && onChoice)) games.start();
      else if (control === 'difficulty') games.stepDifficulty();
      else if (control === 'b') {
        sound(SOUNDS.back);
        go('menu');
      } else list.press(confirms ? 'a' : control);
    },
  });

  const level = difficulty
    ? sayOnLcd(words('choice', { label: difficulty.label, value: labelOf(difficulty) }))
    : '';
  const lcdTitle = sayOnLcd(title);
  useEffect(
    () => link.send({ type: 'output', output: { kind: 'text', lines: [lcdTitle, level] } }),
    [link, lcdTitle, level],
  );

  // The same three hints on every row, so that none moves from under a finger.
  const hints: Hint<Text>[] = [
    onChoice
      ? { control: 'leftRight', label: uiWords('change') }
      : { control: 'upDown', label: uiWords('choose') },
    { control: 'a', label: uiWords('play') },
    { control: 'b', label: uiWords('back') },
  ];
  return (
    <Screen className="start centred" title={title} hints={hints}>
      {cover && (
        <div className="start-cover">
          <img src={cover} alt="" draggable={false} />
        </div>
      )}
      <Rows list={list} />
    </Screen>
  );
}
