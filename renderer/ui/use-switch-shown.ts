import { useKiosk } from './context.ts';
import { uiWords } from './words.ts';

/** Takes a game off the menu, or puts it back. The last one shown stays. */
export function useSwitchShown(): (gameId: string) => void {
  const { changeSettings, store, toast } = useKiosk();
  return (gameId) => {
    const { catalogue, settings } = store.getState();
    const others = settings.hiddenGames.filter((other) => other !== gameId);
    const hiddenGames = settings.hiddenGames.includes(gameId) ? others : [...others, gameId];
    if (catalogue.every(({ id }) => hiddenGames.includes(id))) toast(uiWords('oneGameStays'));
    else void changeSettings({ hiddenGames });
  };
}
