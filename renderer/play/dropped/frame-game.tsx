// Runs a dropped-in game in its frame, behind the same interface as a game that is written with the kit.
import './dropped.css';
import { say } from '../../../apps/kit/say.ts';
import type { Cabinet } from '../../../apps/kit/view/cabinet.ts';
import { kitWords } from '../../../apps/kit/words.ts';
import type { DroppedGame } from '../../../electron/ipc/dropped-games.ts';
import type { Conditions, Fit, FromFrame, Size } from '../../frame/protocol.ts';
import { gainOf } from '../../platform/audio/mixer.ts';
import { createTouchSteering, WHOLE_VIEW } from '../../platform/input/touch.ts';
import { logError } from '../../platform/link.ts';
import type { RunningGame } from '../../state/catalogue.ts';
import type { Services } from '../../state/services.ts';
import { GameStopped } from '../game-stopped.ts';
import { createControls } from './controls.ts';
import { type Frame, lastFrameGone, openFrame } from './frame.ts';
import { hintsFor } from './hints.ts';
import { type KeptStorage, loadStorage } from './kept-storage.ts';
import { place, screenFor, spotOf } from './layout.ts';
import { POINTER_PREFERENCE, startsWithPointer } from './pointer-choice.ts';
import { gameProblems } from './problems.ts';
import { createScoredRun, storedScore } from './score.ts';
import { CHECK_MS, COSTS, createWatchdog, type Offence } from './watchdog.ts';
import { words } from './words.ts';

const MOST_LOGGED = 20;

export function startFrameGame(
  services: Services,
  game: DroppedGame,
  seed: number,
  cabinet: Cabinet,
): RunningGame {
  const { store, input, link, request } = services;
  const run = createScoredRun(seed);
  const watchdog = createWatchdog(stop);
  const loading = loadStorage(request, game.id, !cabinet.forbidsHelp);
  let storage: KeptStorage | undefined;
  let frame: Frame | undefined;
  let fit: Fit | undefined;
  let room: Size = { width: 1, height: 1 };
  let usesTilt = false;
  let hasPointer = startsWithPointer(game, store.getState().settings);
  let problems = 0;
  let isStopped = false;
  let sentConditions = '';
  const fingers = createTouchSteering((player, tilt) =>
    input.act({ type: 'tilt', player, ...tilt }, 'pointer'),
  );
  const controls = createControls(services, {
    game,
    cabinet,
    send: (message) => frame?.send(message),
    usesTilt: () => usesTilt,
    hasPointer: () => hasPointer,
  });
  const showHints = (): void =>
    cabinet.setHints(hintsFor(game.keys[1], { usesTilt, hasPointer, usingKeys: store.getState().usingKeys }));

  function stop(offence: Offence): void {
    if (isStopped) return;
    isStopped = true;
    frame?.close();
    // A game that has ended is only a picture by now, and its player may be signing.
    if (store.getState().session?.end() || store.getState().screen === 'initials') return;
    const error = new GameStopped(words(offence, { title: game.title }));
    gameProblems.emit({ message: error.message });
    cabinet.fail(error);
  }

  function conditions(): Conditions {
    const { screen, standstill, settings } = store.getState();
    const volume = settings.muted ? 0 : gainOf(settings.volume);
    return {
      isPaused: screen !== 'playing' || standstill !== undefined,
      volume,
      screen: screenFor(room),
      hasPointer,
    };
  }

  function sendConditions(): void {
    const latest = conditions();
    if (JSON.stringify(latest) !== sentConditions) frame?.send({ type: 'conditions', ...latest });
    sentConditions = JSON.stringify(latest);
  }

  function keep(message: Extract<FromFrame, { type: 'storage' }>, kept: KeptStorage): void {
    const characters = message.changes.reduce(
      (sum, [key, value]) => sum + 64 + key.length + (value?.length ?? 0),
      0,
    );
    if (!watchdog.spend(Math.min(characters / COSTS.charactersForOne, COSTS.reopen))) return;
    const read = (): number | undefined =>
      game.storedScore === undefined
        ? undefined
        : storedScore(kept.areas[message.area].items, game.storedScore);
    const before = read();
    kept.apply(message);
    // What an earlier player left in storage is not this player's score.
    const points = read();
    if (points !== undefined && points !== before) run.score(points);
  }

  function touch({ phase, id, x, y }: Extract<FromFrame, { type: 'finger' }>): void {
    if (phase === 'up') return fingers.up(id);
    // The browser tells the page of a real touch in the frame, so a game cannot keep the box awake by lying.
    if (navigator.userActivation.isActive) input.reportActivity();
    if (!fit || !usesTilt || store.getState().hasTilted || conditions().isPaused) return;
    if (phase === 'down') fingers.down(id, spotOf(fit, x, y), WHOLE_VIEW);
    else fingers.move(id, spotOf(fit, x, y));
  }

  function receive(message: FromFrame, kept: KeptStorage): void {
    // Once the time is up the score stands, whatever the game says.
    const isOpen = !store.getState().session?.end();
    if (message.type === 'score' && isOpen) run.score(message.score);
    if (message.type === 'gameOver' && isOpen) run.end(message.score);
    if (message.type === 'storage') keep(message, kept);
    if (message.type === 'finger') touch(message);
    if (message.type === 'pong') watchdog.pong(message);
    if (message.type === 'usesTilt' && !usesTilt) {
      usesTilt = true;
      showHints();
    }
    if (message.type === 'problem' && problems++ < MOST_LOGGED) {
      const { file, line } = message;
      gameProblems.emit({ message: message.message, file, line });
      const where = [game.name, file, line && `line ${line}`].filter(Boolean).join(', ');
      logError(link, `${where}: ${message.message}`);
    }
  }

  function show(view: HTMLElement, kept: KeptStorage): () => void {
    let element: HTMLElement | undefined;
    const measure = (): Size => (room = { width: view.clientWidth, height: view.clientHeight });
    const arrange = (): void =>
      element && fit && place(element, fit, room, view.style.backgroundColor === '');
    measure();
    frame = openFrame(view, {
      base: game.base,
      watchdog,
      opening: () => ({ ...conditions(), seed, storage: kept.contents(), size: game.size }),
      onOpen(opened) {
        const window = game.size ?? screenFor(room);
        [element, fit] = [opened, { window, shown: { x: 0, y: 0, ...window } }];
        controls.reset();
        arrange();
      },
      onMessage(message) {
        if (message.type !== 'fit') return receive(message, kept);
        fit = message;
        view.style.backgroundColor = message.background;
        view.style.setProperty('--game-background', message.background);
        view.dataset.fitted = 'true';
        arrange();
      },
    });
    const resizes = new ResizeObserver(() => {
      measure();
      arrange();
      sendConditions();
    });
    resizes.observe(view);
    let isAsking = false;
    const timer = setInterval(() => {
      frame?.send({ type: 'ping' });
      watchdog.check();
      if (isAsking) return;
      isAsking = true;
      void request({ type: 'freeMemory' }).then(({ freeMebibytes }) => {
        isAsking = false;
        if (freeMebibytes !== undefined) watchdog.freeMemory(freeMebibytes);
      });
    }, CHECK_MS);
    return () => {
      clearInterval(timer);
      resizes.disconnect();
      frame?.close();
    };
  }

  let hide: (() => void) | undefined;
  function mount(view: HTMLElement | null): () => void {
    let isMounted = true;
    void Promise.all([loading, lastFrameGone()]).then(([kept]) => {
      storage = kept;
      if (view && isMounted && !isStopped) hide = show(view, kept);
    });
    return () => {
      isMounted = false;
      hide?.();
    };
  }

  const unsubscribe = store.subscribe(({ usingKeys }, before) => {
    sendConditions();
    if (usingKeys !== before.usingKeys) showHints();
  });
  showHints();
  if (game.missingScript) services.toast(words('missingScript', { file: game.missingScript }));
  return {
    run,
    play: {
      view: (
        <div className="dropped-game" ref={mount}>
          <p className="dropped-loading">{say(words('loading'))}</p>
        </div>
      ),
      press: controls.press,
      key: controls.key,
      tick: controls.tick,
      setPaused(isPaused) {
        if (!isPaused) return;
        controls.releaseAll();
        // The player may be about to leave a game that has only just hung.
        frame?.send({ type: 'ping' });
        storage?.flush();
      },
      rows: (menu) =>
        menu === 'paused'
          ? [
              {
                label: words('pointer'),
                icon: 'pointer',
                value: kitWords(hasPointer ? 'on' : 'off'),
                change() {
                  hasPointer = !hasPointer;
                  cabinet.setPreference(POINTER_PREFERENCE, String(hasPointer));
                  showHints();
                },
              },
            ]
          : [],
      dispose() {
        isStopped = true;
        unsubscribe();
        controls.close();
        hide?.();
        storage?.flush();
      },
    },
  };
}
