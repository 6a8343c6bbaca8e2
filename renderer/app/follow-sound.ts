// Decides what should be heard on each screen, and keeps the speaker in step with it.
import type { Tune } from '../../apps/kit/music.ts';
import { gainOf, type Levels } from '../platform/audio/mixer.ts';
import type { Speaker } from '../platform/audio/speaker.ts';
import { MENU_MUSIC } from '../platform/menu-music.ts';
import { SOUNDS } from '../platform/sounds.ts';
import { isInGame } from '../state/screens.ts';
import { hasSnapshot, type KioskState, type KioskStore } from '../state/store.ts';

/** At its highest setting, the music still sits under the effects. */
const MUSIC_GAIN = 0.6;
/** The share of the music that is left while a game is paused or over. */
const QUIETENED = 0.35;

function soundscapeOf(state: KioskState): Levels & { tune: Tune | undefined } {
  const { screen, settings, session, standstill, loadedGames, gameId } = state;
  const main = settings.muted || screen === 'attract' || screen === 'dimmed' ? 0 : gainOf(settings.volume);
  // A restart has no session for a moment, and the music plays on through it.
  const hasRun = session !== undefined || isInGame(screen);
  const music = MUSIC_GAIN * gainOf(settings.musicVolume) * (hasRun && screen !== 'playing' ? QUIETENED : 1);
  const tune = hasRun ? loadedGames[gameId]?.music : MENU_MUSIC;
  return {
    main,
    music,
    hums: Number(screen === 'playing' && !standstill),
    tune: main * music > 0 ? tune : undefined,
  };
}

export function followSound(store: KioskStore, speaker: Speaker): void {
  let heard: Levels = { main: 0, hums: 0, music: 0 };
  store.subscribe(() => {
    // Another listener may have changed the state again since this change.
    const state = store.getState();
    if (!hasSnapshot(state)) return;
    const { tune, ...levels } = soundscapeOf(state);
    speaker.setTune(tune);
    if (levels.main !== heard.main || levels.hums !== heard.hums || levels.music !== heard.music)
      speaker.setLevels(levels);
    const hasWoken = levels.main > 0 && heard.main === 0;
    heard = levels;
    if (hasWoken) speaker.prepare(Object.values(SOUNDS));
  });
  store.subscribe(({ session, screen, loadedGames, gameId }, before) => {
    const hasLeftGame = before.session && session !== before.session;
    if (hasLeftGame || (screen === 'menu' && before.screen !== 'menu')) speaker.stopHums();
    // The menu loads the game in focus for its demo, so its sounds are usually ready before it starts.
    const game = loadedGames[gameId];
    const isNext = game !== before.loadedGames[before.gameId] || (session && !before.session);
    if (isNext && game?.sounds) speaker.prepare(game.sounds);
  });
}
