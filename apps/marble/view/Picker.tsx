import type { CSSProperties, ReactNode } from 'react';
import { say } from '../../kit/say.ts';
import { Icon } from '../../kit/view/icon.tsx';
import { Picture } from '../../kit/view/picture.tsx';
import { LEVEL_COUNT, stageOf } from '../levels/index.ts';
import { medalFor, medalsOf } from '../medals.ts';
import type { MarbleState } from '../rules.ts';
import { WORLDS } from '../things.ts';
import { words } from '../words.ts';
import { BACKDROPS } from './art/backdrops.ts';
import { MASCOTS, withPupils } from './art/creatures.ts';
import { GEM } from './art/things.ts';
import { type Entry, PER_PAGE, readLevel } from './level-list.ts';
import { Medal, MedalTimes } from './Result.tsx';
import type { Records } from './records.ts';
import { Thumbnail } from './Thumbnail.tsx';
import { timeText } from './times.ts';

interface PickerProps {
  entries: readonly Entry[];
  focus: number;
  records: Records;
  onFocus(index: number): void;
  onPick(index: number): void;
}

function Card({ id, records }: { id: MarbleState['level']; records: Records }): ReactNode {
  const level = readLevel(id);
  const best = records.best(id);
  const medal = best && medalFor(medalsOf(level), best.ticks);
  return (
    <>
      <span className="marble-view" style={{ background: BACKDROPS[level.world].colour }}>
        <Thumbnail level={level} />
      </span>
      <span className="marble-awards">
        {best?.hasGems && <Picture drawing={GEM} className="marble-gem" label={say(words('allGems'))} />}
        {medal !== undefined && <Medal medal={medal} />}
      </span>
    </>
  );
}

function Details({
  entry: { name, level, problem },
  records,
}: {
  entry: Entry;
  records: Records;
}): ReactNode {
  const best = level === undefined ? undefined : records.best(level);
  return (
    <footer>
      <h2>{say(name)}</h2>
      {level === undefined ? (
        <p className="marble-problem">{problem && say(problem)}</p>
      ) : (
        <p>
          <span>{say(best ? words('best', { time: timeText(best.ticks) }) : words('noTime'))}</span>
          <MedalTimes medals={medalsOf(readLevel(level))} />
        </p>
      )}
    </footer>
  );
}

/** One page of levels, with the best time and the medal times of the one in focus. */
export function Picker({ entries, focus, records, onFocus, onPick }: PickerProps): ReactNode {
  const page = Math.floor(focus / PER_PAGE);
  const world = WORLDS[page];
  const firsts = entries.flatMap(({ isLocked }, index) =>
    index % PER_PAGE === 0 && !isLocked ? [index] : [],
  );
  const turn = (step: number) => () =>
    onFocus(firsts.at((firsts.indexOf(page * PER_PAGE) + step) % firsts.length) ?? 0);
  const focused = entries[focus];

  return (
    <section
      className="marble-picker"
      style={{ '--world': BACKDROPS[world ?? 'workshop'].colour } as CSSProperties}
    >
      <header>
        {firsts.length > 1 && (
          <button aria-label={say(words('earlierPage'))} onClick={turn(-1)}>
            <Icon name="play" />
          </button>
        )}
        <div>
          <Picture drawing={withPupils(MASCOTS[world ?? 'workshop'].cheering)} className="marble-mascot" />
          <h1 className="sticker">{say(world ? words(`world.${world}`) : words('own'))}</h1>
        </div>
        {firsts.length > 1 && (
          <button aria-label={say(words('nextPage'))} onClick={turn(1)}>
            <Icon name="play" />
          </button>
        )}
      </header>
      <div className="marble-cards">
        {entries.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map(({ name, level, isLocked }, offset) => {
          const index = page * PER_PAGE + offset;
          return (
            <button
              key={index}
              aria-current={index === focus}
              aria-label={say(name)}
              data-bad={level === undefined}
              disabled={isLocked}
              onClick={() => onPick(index)}
            >
              {level === undefined || isLocked ? (
                <Icon name={isLocked ? 'lock' : 'no'} />
              ) : (
                <Card id={level} records={records} />
              )}
              <b>{index < LEVEL_COUNT ? stageOf(index) : say(name)}</b>
            </button>
          );
        })}
      </div>
      {focused && <Details entry={focused} records={records} />}
    </section>
  );
}
