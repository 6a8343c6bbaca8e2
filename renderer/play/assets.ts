// Gives games their maker's files, and has each game check them soon after start.
import { GAMES } from '../../apps/index.ts';
import type { AssetAccess, AssetCheck } from '../../apps/kit/assets.ts';
import { say } from '../../apps/kit/say.ts';
import { logError } from '../platform/link.ts';
import type { Kiosk, Services } from '../state/services.ts';

const CHECKS = import.meta.glob<AssetCheck>('../../apps/*/view/*.check.ts', { import: 'default' });
/** The menu is drawn first. */
const CHECK_AFTER_MS = 500;

/** Games that share an asset folder share its notices too. */
export function assetAccess({ store, link }: Pick<Services, 'store' | 'link'>, gameId: string): AssetAccess {
  const folder = GAMES.find(({ id }) => id === gameId)?.assets?.folder;
  const owner = folder ?? gameId;
  const filesNow = (): AssetAccess['assets'] => (folder && store.getState().assets[folder]) || [];
  const assets = filesNow();
  return {
    assets,
    warn(id, text) {
      // A notice about files that have since changed would never be taken down.
      if (JSON.stringify(assets) !== JSON.stringify(filesNow())) return;
      const { gameWarnings } = store.getState();
      const { [id]: before = null, ...others } = gameWarnings[owner] ?? {};
      if (JSON.stringify(before) === JSON.stringify(text)) return;
      const own = text === null ? others : { ...others, [id]: text };
      store.setState({ gameWarnings: { ...gameWarnings, [owner]: own } });
      if (text !== null) logError(link, say(text));
    },
  };
}

export function checkAssetsOnChange(kiosk: Kiosk): void {
  const { store } = kiosk;
  const checked = new Map<string, string>();

  async function runCheck(gameId: string, name: string): Promise<void> {
    const load = Object.entries(CHECKS).find(([path]) => path.endsWith(`/${name}.check.ts`))?.[1];
    if (!load) throw new Error(`There is no apps/*/view/${name}.check.ts.`);
    const check = await load();
    await check(assetAccess(kiosk, gameId));
  }

  const report = (error: unknown): void => logError(kiosk.link, error);

  store.subscribe((state, before) => {
    if (state.assets === before.assets) return;
    for (const { id, assets } of GAMES) {
      if (!assets) continue;
      const { folder, check } = assets;
      const files = state.assets[folder] ?? [];
      if (checked.get(folder) === JSON.stringify(files)) continue;
      checked.set(folder, JSON.stringify(files));
      store.setState(({ gameWarnings }) => ({ gameWarnings: { ...gameWarnings, [folder]: {} } }));
      if (check && files.length > 0) setTimeout(() => runCheck(id, check).catch(report), CHECK_AFTER_MS);
    }
  });
}
