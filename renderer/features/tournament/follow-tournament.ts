import type { KioskStore } from '../../state/store.ts';

/** An open tournament takes the menu's place. It is then there after a power cut, with no need for the lock's code. */
export function followTournament(store: KioskStore): void {
  store.subscribe(() => {
    // Another listener may have changed the state again since this change.
    const { screen, tournament, catalogue } = store.getState();
    const isOpen = catalogue.some(({ id }) => id === tournament?.game);
    if (screen === 'menu' && isOpen) store.setState({ screen: 'tournament' });
    if (screen === 'tournament' && !isOpen) store.setState({ screen: 'menu' });
  });
}
