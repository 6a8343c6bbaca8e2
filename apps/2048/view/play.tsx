import { type Control, type Direction, isDirection } from '../../../firmware-protocol/action.ts';
import type { Run } from '../../kit/run.ts';
import type { Text } from '../../kit/text.ts';
import type { Cabinet, Hint } from '../../kit/view/cabinet.ts';
import { keepUp, lagBehind } from '../../kit/view/lagging.ts';
import type { Play, Row } from '../../kit/view/module.ts';
import { createSecondPress } from '../../kit/view/second-press.ts';
import { methodOf } from '../ai/advice.ts';
import { TILE_LISTINGS } from '../listing.ts';
import { type Event, MOVE_EVENTS, type State, TRAIN, UNDO, type Variant } from '../rules.ts';
import { words } from '../words.ts';
import { createAiPlayer } from './ai-player.ts';
import { giveFeedback, SOUNDS } from './feedback.ts';
import { HINTS } from './hints.ts';
import { createPointer } from './pointer.ts';
import { createPreferences } from './preferences.ts';
import { TileScreen } from './TileScreen.tsx';
import type { ViewState } from './view-state.ts';
import { createPageWorkers } from './workers.ts';

const HURRIED = ['fast', 'flatOut'];

export function play(variant: Variant, run: Run<State, Event>, cabinet: Cabinet): Play {
  const pool = createPageWorkers();
  const secondPress = createSecondPress<'undo'>(redraw);
  const preferences = createPreferences(cabinet, redraw);
  const pointer = createPointer(cabinet);
  const aiPlayer = createAiPlayer({ variant, run, cabinet, pool, preferences, changed: redraw });
  const isScoring = (): boolean => run.state().helpedAt === null;
  const canUndo = (): boolean => run.state().earlier.length > 0;
  const isAutoplaying = (): boolean => aiPlayer.mode() === 'autoplay';
  const isHurrying = (): boolean => isAutoplaying() && HURRIED.includes(preferences.get('speed'));
  const stopFeedback = giveFeedback(run, cabinet, TILE_LISTINGS[variant].title, isHurrying);
  let paused = false;
  let nudges = 0;
  let showsRule = variant === 'p2048' && !run.state().started;
  let hints: readonly Hint<Text>[] | undefined;
  const view = keepUp(readViewState);
  const ratings = lagBehind(view.store.getState);

  function readViewState(): ViewState {
    const { board, score, helpedAt } = run.state();
    const isPreviewed = variant === 'p2048' && preferences.get('preview') === 'on' && !isHurrying();
    return {
      score,
      helpedAt,
      isOver: run.status().over,
      mode: aiPlayer.mode(),
      speed: preferences.row('speed').value,
      method: methodOf({ variant, ai: aiPlayer.ai() }),
      advice: aiPlayer.advice(),
      confirmsUndo: secondPress.asked() !== undefined,
      nudges,
      showsRule,
      previewed: isPreviewed ? board : undefined,
    };
  }

  function redraw(): void {
    const scoring = cabinet.forbidsHelp ? 'withoutHelp' : variant;
    const wanted = isAutoplaying() ? HINTS.autoplay : HINTS[isScoring() ? scoring : 'helped'];
    if (hints !== wanted) cabinet.setHints((hints = wanted));
    view.refresh();
    ratings.refresh();
  }

  /** Takes the rule's picture and the undo question off the tiles. */
  function uncover(): void {
    showsRule = false;
    secondPress.dismiss();
  }

  /** Whatever the player does to the board also stops the AI. */
  function act(event: Event): void {
    uncover();
    if (!run.send(event)) cabinet.sound(SOUNDS.blocked);
    aiPlayer.setMode('off');
  }

  const move = (direction: Direction): void => act(MOVE_EVENTS[direction]);
  const hint = { label: words('hint'), icon: 'bulb', run: showHint } as const;
  const undo = { label: words('undo'), icon: 'undo', run: () => act(UNDO) } as const;
  const train = { label: words('train'), icon: 'school', run: () => act(TRAIN) } as const;

  function showHint(): void {
    uncover();
    aiPlayer.setMode('hint');
  }

  function setRuleShown(isShown: boolean): void {
    showsRule = isShown;
    redraw();
  }

  function toggleAutoplay(): void {
    if (cabinet.forbidsHelp) return;
    uncover();
    aiPlayer.setMode(isAutoplaying() ? 'off' : 'autoplay');
  }

  /** Children press `a` to see what happens. While points count, it only shows them how to play. */
  function pressA(): void {
    if (isAutoplaying()) return preferences.row('speed').change(1);
    if (!isScoring()) return hint.run();
    secondPress.dismiss();
    nudges++;
    cabinet.sound(SOUNDS.nudge);
    setRuleShown(variant === 'p2048' && !showsRule);
  }

  function pressB(): void {
    if (cabinet.forbidsHelp) return;
    if (isAutoplaying()) toggleAutoplay();
    else if (!isScoring() || !canUndo() || secondPress.confirms('undo')) undo.run();
    else cabinet.sound(SOUNDS.ask);
  }

  function press(control: Control): void {
    if (isDirection(control)) move(control);
    else if (control === 'ai') toggleAutoplay();
    else if (control === 'a') pressA();
    else if (control === 'b') pressB();
  }

  function key(name: string, pressed: boolean): boolean {
    if (paused || variant !== 'p2048') return false;
    if (pressed && name === '9') toggleAutoplay();
    else if (pressed && name === '3') cabinet.pause();
    else return pointer.key(name, pressed);
    return true;
  }

  function rows(menu: 'paused' | 'gameover'): Row<Text>[] {
    const asHelp = (row: Row<Text>): Row<Text> => ({ ...row, endsRanking: isScoring() });
    const undoRows = canUndo() ? [asHelp(undo)] : [];
    const trainRows = variant === 'p2048' ? [asHelp(train)] : [];
    if (menu === 'gameover') return [...undoRows, ...trainRows];
    return [
      ...undoRows,
      asHelp(hint),
      asHelp({
        label: words(isAutoplaying() ? 'stopAutoplay' : 'autoplay'),
        icon: 'robot',
        run: toggleAutoplay,
      }),
      ...trainRows,
      ...(variant === 'p2048'
        ? [
            { label: words('rule'), icon: 'grid' as const, run: () => setRuleShown(true) },
            preferences.row('preview'),
          ]
        : []),
      preferences.row('tipping'),
      ...(cabinet.forbidsHelp ? [] : [preferences.row('ai'), preferences.row('speed')]),
    ];
  }

  redraw();

  const helpTools = cabinet.forbidsHelp ? [] : [hint, undo, { label: words('auto'), run: toggleAutoplay }];
  const tools = [...helpTools, { label: words('options'), run: cabinet.pause }];
  const screen = { variant, run, cabinet, pointer, tools, move, store: view.store, ratings: ratings.store };
  return {
    view: <TileScreen {...screen} isAnimated={() => !isHurrying()} />,
    press,
    key,
    rows,
    isAutoplaying,
    wantsTipping: () => preferences.get('tipping') === 'on' && !isAutoplaying(),
    setPaused(value) {
      paused = value;
      secondPress.dismiss();
      pointer.releaseKeys();
      aiPlayer.setPaused(value);
    },
    dispose() {
      secondPress.dismiss();
      pointer.releaseKeys();
      aiPlayer.setPaused(true);
      stopFeedback();
      pool.close();
    },
  };
}
