import '@fontsource/fredoka/latin-500.css';
import '@fontsource/lilita-one/latin-400.css';
import '../../apps/kit/view/theme.css';
import './page.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { showElsewhere } from './Elsewhere.tsx';
import { ELSEWHERE, followLink } from './follow-link.ts';
import { KioskContext } from '../ui/context.ts';
import { watchIdle } from './idle.ts';
import { startKeysAndPads } from './keys-and-pads.ts';
import { openGameInAddress } from './open-game.ts';
import { watchPowerButton } from './power-button.ts';
import { reportGpu } from './report-gpu.ts';
import { FIRST_SCREENS, loadAllScreens } from './screens.tsx';
import { followScreen } from './shown-screen.ts';
import { OPEN_SOUND_OUTPUT } from '../../electron/ipc/outputs.ts';
import { createKiosk } from './kiosk.ts';
import { connect } from '../platform/link.ts';
import { lockDown } from '../platform/lock-down.ts';
import { followLanguage } from '../features/language/follow.ts';
import { startPhonesWhenOn } from '../features/phones/entry.tsx';
import { startSetup } from '../features/setup/start.ts';
import { followTournament } from '../features/tournament/follow-tournament.ts';
import { checkAssetsOnChange } from '../play/assets.ts';

const address = new URL(location.href);
const fixedSeed = address.searchParams.get('seed');
const newSeed = (): number => Number(fixedSeed ?? Math.random() * 2 ** 32) >>> 0;

function startKiosk(root: HTMLElement): void {
  const kiosk = createKiosk(connect(address), newSeed);
  if (address.searchParams.get('open') === OPEN_SOUND_OUTPUT) {
    kiosk.store.setState({ screen: 'operator', operatorPage: 'soundOutput' });
    // A reload must not lead past the lock again.
    address.searchParams.delete('open');
    history.replaceState(null, '', address);
  }
  followLanguage(kiosk);
  lockDown();
  startKeysAndPads(kiosk);
  startSetup(kiosk);
  followTournament(kiosk.store);
  startPhonesWhenOn(kiosk);
  watchPowerButton(kiosk);
  watchIdle(kiosk);
  reportGpu(kiosk);
  checkAssetsOnChange(kiosk);
  followLink(kiosk, address);
  openGameInAddress(kiosk, address);

  // Whatever a game throws, from a timer or a promise too, ends that game and nothing else.
  addEventListener('error', (event) => kiosk.games.fail(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => kiosk.games.fail(event.reason));

  // An error that no boundary caught has emptied the page, which would still answer the watchdog.
  const onUncaughtError = (error: unknown): void => {
    kiosk.games.fail(error);
    setTimeout(() => location.reload(), 1000);
  };
  // A browser does not fetch a module again that has once failed, so that takes a reload too.
  const screens = followScreen(kiosk, {
    first: FIRST_SCREENS,
    loadAll: loadAllScreens,
    onFailure: onUncaughtError,
  });
  createRoot(root, { onUncaughtError }).render(
    <KioskContext value={kiosk}>
      <App screens={screens} />
    </KioskContext>,
  );

  const selfTest = address.searchParams.get('selftest');
  if (selfTest) void import('./self-test/run.ts').then(({ runSelfTest }) => runSelfTest(kiosk, selfTest));
}

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root.');
if (address.searchParams.has(ELSEWHERE)) void showElsewhere(root, address.searchParams.get(ELSEWHERE) ?? '');
else startKiosk(root);
