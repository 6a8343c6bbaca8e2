import { type Control, type Direction, isDirection } from '../../../firmware-protocol/action.ts';
import type { Run } from '../../kit/run.ts';
import type { Cabinet, Hint } from '../../kit/view/cabinet.ts';
import { lagBehind } from '../../kit/view/lagging.ts';
import type { Play, Row } from '../../kit/view/module.ts';
import { methodOf } from '../ai/advice.ts';
import { type Event, MOVE_EVENTS, type State, TRAIN, UNDO, type Variant } from '../rules.ts';
import { giveFeedback, SOUNDS } from './feedback.ts';
import { createGuard } from './guard.ts';
import { createHelper } from './helper.ts';
import { createPointer } from './pointer.ts';
import { createPreferences } from './preferences.ts';
import type { Scene } from './scene.ts';
import { Table } from './Table.tsx';
import { hireWorkers } from './workers.ts';

const TITLES: Record<Variant, string> = { classic: '2048', p2048: 'P2048' };

const PLAYER_HINTS: readonly Hint[] = [
  { control: 'stick', label: 'Slide' },
  { control: 'a', label: 'Hint' },
  { control: 'b', label: 'Undo' },
  { control: 'ai', label: 'Auto' },
];
const AUTOPLAY_HINTS: readonly Hint[] = [
  { control: 'stick', label: 'Take over' },
  { control: 'a', label: 'Speed' },
  { control: 'ai', label: 'Stop' },
];

export function play(variant: Variant, run: Run<State, Event>, cabinet: Cabinet): Play {
  const team = hireWorkers();
  const guard = createGuard(run, () => performance.now());
  const preferences = createPreferences(cabinet, redraw);
  const pointer = createPointer(cabinet);
  const helper = createHelper({ variant, run, cabinet, team, preferences, changed: redraw });
  const isAutoplaying = (): boolean => helper.mode() === 'autoplay';
  const isFlatOut = (): boolean => isAutoplaying() && preferences.get('speed') === 'flatOut';
  const isHurrying = (): boolean => isFlatOut() || (isAutoplaying() && preferences.get('speed') === 'fast');
  const stopFeedback = giveFeedback(run, cabinet, TITLES[variant], isHurrying);
  const words = lagBehind(readScene);
  let paused = false;
  let hints: readonly Hint[] | undefined;

  function readScene(): Scene {
    const { board, score, helpedAt } = run.state();
    const isPreviewed = variant === 'p2048' && preferences.get('preview') === 'on' && !isHurrying();
    return {
      score,
      helpedAt,
      mode: helper.mode(),
      method: methodOf({ variant, ai: helper.ai() }),
      advice: helper.advice(),
      heading: isAutoplaying() ? `AI: ${preferences.row('speed').value}` : TITLES[variant],
      question: guard.question(),
      previewed: isPreviewed ? board : undefined,
    };
  }

  function redraw(): void {
    const wanted = isAutoplaying() ? AUTOPLAY_HINTS : PLAYER_HINTS;
    if (hints !== wanted) cabinet.setHints((hints = wanted));
    words.refresh();
  }

  /** Whatever the player does to the board takes it back from the AI. */
  function act(event: Event): void {
    guard.dismiss();
    if (!run.send(event)) cabinet.sound(SOUNDS.blocked);
    helper.setMode('off');
  }

  const move = (direction: Direction): void => act(MOVE_EVENTS[direction]);
  const hint = { label: 'Hint', run: () => helper.setMode('hint') };
  const undo = { label: 'Undo', run: () => act(UNDO) };
  const train = { label: 'Training mode', run: () => act(TRAIN) };

  function toggleAutoplay(): void {
    guard.dismiss();
    helper.setMode(isAutoplaying() ? 'off' : 'autoplay');
  }

  function confirmThen(action: typeof hint): void {
    if (guard.allows(action.label)) return action.run();
    cabinet.sound(guard.question() ? SOUNDS.ask : SOUNDS.blocked);
    redraw();
  }

  function press(control: Control): void {
    if (isDirection(control)) move(control);
    else if (control === 'ai' || (control === 'b' && isAutoplaying())) toggleAutoplay();
    else if (control === 'a' && isAutoplaying()) preferences.row('speed').change(1);
    else if (control === 'a') confirmThen(hint);
    else if (control === 'b') confirmThen(undo);
  }

  function key(name: string, pressed: boolean): boolean {
    if (paused || variant !== 'p2048') return false;
    if (pressed && name === '9') toggleAutoplay();
    else if (pressed && name === '3') cabinet.pause();
    else return pointer.key(name, pressed);
    return true;
  }

  function rows(menu: 'paused' | 'gameover'): Row[] {
    const rescues = [
      ...(run.state().earlier.length > 0 ? [undo] : []),
      ...(variant === 'p2048' ? [train] : []),
    ];
    if (menu === 'gameover') return rescues;
    return [
      hint,
      ...rescues,
      { label: isAutoplaying() ? 'Stop autoplay' : 'Autoplay', run: toggleAutoplay },
      preferences.row('ai'),
      preferences.row('speed'),
      preferences.row('tipping'),
      ...(variant === 'p2048' ? [preferences.row('preview')] : []),
    ];
  }

  redraw();

  const tools = [
    hint,
    undo,
    { label: 'Auto', run: toggleAutoplay },
    { label: 'Options', run: cabinet.pause },
  ];
  const table = { variant, run, cabinet, pointer, tools, move, scene: words.store };
  return {
    view: <Table {...table} isAnimated={() => !isHurrying()} />,
    press,
    key,
    rows,
    isAutoplaying,
    wantsTipping: () => preferences.get('tipping') === 'on' && !isAutoplaying(),
    setPaused(value) {
      paused = value;
      guard.dismiss();
      pointer.halt();
      helper.setPaused(value);
    },
    dispose() {
      pointer.halt();
      helper.setPaused(true);
      stopFeedback();
      team.close();
    },
  };
}
