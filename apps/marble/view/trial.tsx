// The time trial. Each attempt is a run of its own, so that a best time's replay can be kept as its ghost.
import type { ReactNode } from 'react';
import { createStore, useStore } from 'zustand';
import { type Control, isDirection } from '../../../firmware-protocol/action.ts';
import { wrap } from '../../kit/maths.ts';
import { startRun } from '../../kit/run.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Play } from '../../kit/view/module.ts';
import { medalFor, medalsOf } from '../medals.ts';
import { levelOf, marble, type MarbleState, trialOptions } from '../rules.ts';
import type { MarbleEvent } from '../steering.ts';
import { words } from '../words.ts';
import { LEVELLING_TICKS } from './controls.ts';
import { Field } from './Field.tsx';
import { type Entry, listLevels, moveFocus } from './level-list.ts';
import { loadOwnLevels, type OwnLevel } from './own-levels.ts';
import type { MarbleRun } from './painter.ts';
import { Picker } from './Picker.tsx';
import { createRecords } from './records.ts';
import { type Action, type Finish, Result } from './Result.tsx';
import { createRolling } from './rolling.ts';
import { MEDAL, MOVE, REFUSED } from './sounds.ts';

/** The ball is seen to sink before the result covers it. */
const SINK_TICKS = 30;
/** A press this soon after the screen has changed was meant for the screen before. */
const GUARD_TICKS = 15;
/** Presses closer together than this are mashing. */
const MASH_TICKS = 45;

/** For gold, silver and bronze. */
const MEDAL_PITCHES = [4 / 3, 1, 3 / 4];

interface Screen {
  name: 'picker' | 'rolling' | 'result';
  entries: readonly Entry[];
  /** The entry in focus or in play. */
  focus: number;
  finish?: Finish;
  action: number;
}

export function playTrial(opening: MarbleRun, cabinet: Cabinet): Play {
  const records = createRecords(cabinet);
  const rolling = createRolling(opening, cabinet);
  const { show } = rolling;
  const store = createStore<Screen>(() => ({
    name: 'picker',
    entries: listLevels(records.reached(), []),
    focus: 0,
    action: 0,
  }));
  const levelInPlay = (): MarbleState['level'] => show.run.state().level;
  let own: readonly OwnLevel[] = [];
  let ghostEvents: readonly MarbleEvent[] | undefined;
  let ticks = 0;
  /** Since `a` was last pressed. */
  let quietTicks = 0;
  /** On a box with one button, a press may be the start of a hold to pause. No tick comes until that is known. */
  let onNextTick: (() => void) | undefined;

  function go(name: Screen['name'], changes: Partial<Screen> = {}): void {
    ticks = 0;
    store.setState({ name, entries: listLevels(records.reached(), own), ...changes });
    const choosing = [
      { control: 'stick', label: words('choose') } as const,
      { control: 'a', label: words('play') } as const,
    ];
    const playing = [
      { control: 'tilt', label: words('roll') } as const,
      { control: 'a', label: words('again') } as const,
    ];
    cabinet.setHints([
      ...(name === 'rolling' ? playing : choosing),
      ...(name === 'picker' ? [] : [{ control: 'b', label: words('levels') } as const]),
    ]);
  }

  function attempt(level: MarbleState['level']): void {
    const run = startRun(marble, 0, trialOptions(level));
    [show.run, show.ghost, show.offered, ghostEvents] = [run, undefined, undefined, undefined];
    void records.ghost(level).then((events) => {
      if (!events || show.run !== run) return;
      [show.ghost, ghostEvents] = [startRun(marble, 0, run.options), events];
    });
    go('rolling', { finish: undefined });
  }

  function pick(focus: number): void {
    const level = store.getState().entries[focus]?.level;
    store.setState({ focus });
    if (level === undefined) return cabinet.sound(REFUSED);
    if (store.getState().name === 'picker') cabinet.level();
    attempt(level);
  }

  const again: Action = { label: words('again'), icon: 'restart', run: () => attempt(levelInPlay()) };
  const levels: Action = { label: words('levels'), icon: 'grid', run: () => go('picker') };

  function finish(): void {
    const state = show.run.state();
    const isBest = records.finish(show.run);
    const next = store.getState().focus + 1;
    const offered = store.getState().entries[next]?.level;
    show.offered = offered === undefined ? undefined : marble.start(0, trialOptions(offered));
    const actions: Action[] = show.offered
      ? [{ label: words('next'), icon: 'play', run: () => pick(next) }, again, levels]
      : [again, levels];
    const bestTicks = records.best(state.level)?.ticks ?? state.clockTicks;
    store.setState({
      finish: { ticks: state.clockTicks, bestTicks, isBest, medals: medalsOf(levelOf(state)), actions },
      action: 0,
    });
    ticks = 0;
  }

  function showResult({ medals, ticks: taken }: Finish): void {
    const medal = medalFor(medals, taken);
    if (medal !== undefined) cabinet.sound(MEDAL, { pitch: MEDAL_PITCHES[medal] });
    go('result');
  }

  function tick(): void {
    const pressed = onNextTick;
    onNextTick = undefined;
    pressed?.();
    const { name, finish: finished } = store.getState();
    ticks++;
    quietTicks++;
    if (name === 'rolling' && finished && ticks >= SINK_TICKS) showResult(finished);
    // An attempt waits a moment, so that neither the last one's tilt nor an unlevelled box spoils it.
    if (!rolling.tick(name !== 'rolling' || ticks < LEVELLING_TICKS)) return;
    // The ghost catches up, in case it was still being fetched when the attempt began.
    for (let event; show.ghost && show.ghost.state().board.tick < show.run.state().board.tick;) {
      if (!(event = ghostEvents?.[show.ghost.state().board.tick]) || !show.ghost.send(event)) break;
    }
    if (show.run.status().over) finish();
  }

  function press(control: Control): void {
    const { name, entries, focus, finish: finished, action } = store.getState();
    if (isDirection(control)) {
      if (name === 'rolling') return rolling.press(control);
      // The box may still be tipped from the last corner, which must not move the result's focus.
      if (name === 'result' && ticks < GUARD_TICKS) return;
      const step = control === 'left' || control === 'up' ? -1 : 1;
      if (name === 'picker') store.setState({ focus: moveFocus(entries, focus, control, columnsShown()) });
      else store.setState({ action: wrap(action + step, finished?.actions.length ?? 1) });
      cabinet.sound(MOVE);
    } else if (control === 'b') {
      if (name === 'picker') cabinet.pause();
      else levels.run();
    } else if (control === 'a') {
      const isAlone = quietTicks >= MASH_TICKS;
      quietTicks = 0;
      if (name === 'picker') onNextTick = () => pick(focus);
      else if (name === 'result' && ticks >= GUARD_TICKS) onNextTick = finished?.actions[action]?.run;
      // A child who mashes the button must still be able to finish.
      else if (isAlone && show.run.state().phase === 'playing') onNextTick = again.run;
    }
  }

  let element: HTMLElement | null = null;
  const columnsShown = (): number => (element && element.clientHeight > element.clientWidth ? 2 : 4);
  const attach = (attached: HTMLElement | null): void => rolling.attach((element = attached));

  function Trial(): ReactNode {
    const { name, entries, focus, finish: finished, action } = useStore(store);
    return (
      <div className="marble" ref={attach}>
        {name === 'picker' ? (
          <Picker
            entries={entries}
            focus={focus}
            records={records}
            onFocus={(index) => store.setState({ focus: index })}
            onPick={(index) => ticks >= GUARD_TICKS && pick(index)}
          />
        ) : (
          <Field show={show} cabinet={cabinet} />
        )}
        {name === 'result' && finished && <Result finish={finished} focus={action} />}
      </div>
    );
  }

  // A restart from the pause menu names its level, and goes straight back to it.
  const isRestart = 'level' in opening.options || 'text' in opening.options;
  const focusOn = (level: MarbleState['level']): number =>
    Math.max(
      0,
      store.getState().entries.findIndex((entry) => entry.level === level),
    );
  if (isRestart) attempt(levelInPlay());
  else go('picker', { focus: records.reached() });
  loadOwnLevels(cabinet).then((loaded) => {
    own = loaded;
    store.setState({ entries: listLevels(records.reached(), own) });
    if (isRestart) store.setState({ focus: focusOn(levelInPlay()) });
  }, cabinet.fail);

  const isPicking = (): boolean => store.getState().name === 'picker';
  return {
    view: <Trial />,
    press,
    tick,
    setPaused: () => void (onNextTick = undefined),
    steers: () => store.getState().name === 'rolling',
    rows: () => (isPicking() ? [] : [levels]),
    options: () => (isPicking() ? { mode: 'trial' } : show.run.options),
  };
}
