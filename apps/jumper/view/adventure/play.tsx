import { createStore } from 'zustand';
import { cycle } from '../../../kit/maths.ts';
import { sayOnLcd } from '../../../kit/say.ts';
import type { Text } from '../../../kit/text.ts';
import type { Cabinet } from '../../../kit/view/cabinet.ts';
import type { Play, Row } from '../../../kit/view/module.ts';
import { kitWords } from '../../../kit/words.ts';
import { targetOf } from '../../adventure/combat.ts';
import { isDone, openLogbook } from '../../adventure/logbook.ts';
import { isHat, type Prize } from '../../adventure/missions.ts';
import { toAdventureEvent } from '../../adventure/rules.ts';
import { metresOf } from '../../adventure/state.ts';
import { words } from '../../adventure/words.ts';
import { createSoloSteering, OUTPUT_EVERY_TICKS } from '../controls.ts';
import { metresText } from '../metres-text.ts';
import { nextRival, type Notice, noticeOf, noticeOfTask, plain, rivalPassed } from './news.ts';
import { createNoise } from './noise.ts';
import type { AdventureRun } from './scene.ts';
import { type Shown, Screen } from './screen.tsx';
import { FANFARE, PASSED } from './sounds.ts';

const NOTICE_TICKS = 120;
/** Ten times a second is as fast as a figure can be read. These ticks are never those of the output. */
const FIGURES = { everyTicks: 6, onTick: 3 };

export function playAdventure(run: AdventureRun, cabinet: Cabinet): Play {
  const input = createSoloSteering(cabinet);
  const logbook = openLogbook(cabinet);
  const playNoise = createNoise(cabinet);
  const shown = createStore<Shown>(() => ({
    metres: 0,
    coins: 0,
    rival: nextRival(cabinet.rivals, 0),
    notice: undefined,
    phase: 'waiting',
    outfit: logbook.outfit(),
  }));
  const title = sayOnLcd(words('title'));
  let isShotWanted = false;
  let noticeUntil = 0;
  let metresOutput: number | undefined;

  function announce(notice: Notice | undefined): void {
    const { tick } = run.state();
    const current = shown.getState().notice;
    const isCurrent = current !== undefined && tick < noticeUntil;
    if (notice && (!isCurrent || current.kind === 'plain' || notice.kind !== 'plain')) {
      noticeUntil = tick + NOTICE_TICKS;
      shown.setState({ notice });
    } else if (current && !isCurrent) shown.setState({ notice: undefined });
  }

  function outputHeight(): void {
    const metres = metresOf(run.state());
    if (metres === metresOutput) return;
    metresOutput = metres;
    cabinet.output({ kind: 'text', lines: [metresText(metres), title] });
  }

  function showFigures(): void {
    const [metres, { coins }] = [metresOf(run.state()), run.state()];
    const old = shown.getState();
    if (metres === old.metres && coins === old.coins) return;
    shown.setState({ metres, coins, rival: nextRival(cabinet.rivals, metres) });
  }

  function tick(): void {
    const hasMoved = run.send(toAdventureEvent(input.read(), isShotWanted || cabinet.held(1, 'a')));
    isShotWanted = false;
    const [before, state] = [run.previous(), run.state()];
    if (!hasMoved || state.waiting) return;
    playNoise(state);
    announce(noticeOf(before, state));
    const passed = rivalPassed(cabinet.rivals, before, state);
    if (passed) {
      cabinet.sound(passed.place === 1 ? FANFARE : PASSED);
      announce(plain(words('notice.passed', { initials: passed.initials })));
    }
    for (const task of logbook.watch(state)) {
      if (isDone(task)) cabinet.sound(FANFARE);
      announce(noticeOfTask(task));
    }
    const phase = run.status().over ? 'over' : 'climbing';
    if (phase !== shown.getState().phase) shown.setState({ phase, outfit: logbook.outfit() });
    if (phase === 'over' || state.tick % FIGURES.everyTicks === FIGURES.onTick) showFigures();
    if (phase === 'over') logbook.save();
    if (phase === 'over' || state.tick % OUTPUT_EVERY_TICKS === 0) outputHeight();
  }

  /** There is no row until there is something to wear. */
  function wardrobeRow(part: 'hat' | 'trail'): Row<Text>[] {
    const owned = logbook.prizes().filter((prize) => isHat(prize) === (part === 'hat'));
    const worn = logbook.outfit()[part];
    const change = (step: number): void => {
      logbook.wear(part, cycle<Prize | undefined>([undefined, ...owned], logbook.outfit()[part], step));
      shown.setState({ outfit: logbook.outfit() });
    };
    const icon = part === 'hat' ? 'hat' : 'sparkle';
    return owned.length > 0
      ? [{ label: words(`row.${part}`), icon, value: words(`prize.${worn ?? 'none'}`), change }]
      : [];
  }

  cabinet.setHints([
    { control: 'leftRight', label: kitWords('steer') },
    { control: 'tilt', label: kitWords('steer') },
    { control: 'a', label: words('hint.shoot') },
  ]);
  outputHeight();
  // A finger lands to steer too, so it shoots only when there is something to hit.
  const onTouch = (): void => void (isShotWanted ||= targetOf(run.state()) !== undefined);
  const wearer = { outfit: logbook.outfit, lean: input.position };
  return {
    view: (
      <Screen run={run} cabinet={cabinet} wearer={wearer} shown={shown} logbook={logbook} onTouch={onTouch} />
    ),
    press(control, player) {
      input.press(control, player);
      if (control === 'a') isShotWanted = true;
    },
    tick,
    setPaused: logbook.save,
    rows: (menu) => (menu === 'gameover' ? [...wardrobeRow('hat'), ...wardrobeRow('trail')] : []),
    dispose: logbook.save,
  };
}
