// Keeps the list of every game's asset files up to date, and reads them for the server.
import { join } from 'node:path';
import type { Asset, AssetFolder } from '../../apps/kit/assets.ts';
import { say } from '../../apps/kit/say.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { HostState } from '../ipc/messages.ts';
import { repeat } from '../system/repeat.ts';
import { decodeText, readBytes } from '../system/text-file.ts';
import { type AssetPlace, listAssetFolder, MIB } from './asset-folder.ts';
import { releasedSkinName, releasedSkins, SKINS_FOLDER } from './released-skins.ts';

const RESCAN_MS = 2000;
const MAX_FILE_MIB = 32;
const MAX_TEXT_MIB = 1;
const NOTICES_PER_FOLDER = 3;

type AssetState = Pick<HostState, 'assets' | 'skins'>;

export interface AssetsOptions {
  dataDir: string;
  folders: readonly AssetFolder[];
  /** Paths that the config gives in place of folders in the data folder, by folder name. */
  moved: Readonly<Record<string, string | null>>;
  onChange(state: AssetState): void;
  setNotice(id: string, words: Text | null): void;
  log(line: string): void;
}

export interface Assets {
  state(): AssetState;
  /** The listed file at this path of the server. Text comes as a string. */
  read(urlPath: string): Promise<Buffer | string | undefined>;
  close(): Promise<void>;
}

const urlPathOf = (folder: string, name: string): string => `/files/${folder}/${encodeURIComponent(name)}`;

export async function watchAssets(options: AssetsOptions): Promise<Assets> {
  const { dataDir, moved, onChange, setNotice, log } = options;
  const folders = new Map(options.folders.map((entry) => [entry.folder, entry]));
  const lastSeen = new Map<string, string>();
  let assets: Record<string, Asset[]> = {};
  const state = (): AssetState => ({ assets, skins: releasedSkins(assets[SKINS_FOLDER] ?? []) });

  const placeOf = ({ folder, text }: AssetFolder): AssetPlace => ({
    path: moved[folder] ?? join(dataDir, folder),
    mustExist: Boolean(moved[folder]),
    maxMiB: text ? MAX_TEXT_MIB : MAX_FILE_MIB,
  });

  async function scan(): Promise<void> {
    for (const [folder, entry] of folders) {
      const { files, problems } = await listAssetFolder(placeOf(entry));
      const seen = JSON.stringify([files, problems]);
      if (seen === lastSeen.get(folder)) continue;
      lastSeen.set(folder, seen);
      for (let at = 0; at < NOTICES_PER_FOLDER; at++)
        setNotice(at === 0 ? folder : `${folder}:${at}`, problems[at] ?? null);
      for (const problem of problems.slice(NOTICES_PER_FOLDER)) log(say(problem));
      const listed = files.map(({ name, version }) => ({
        name,
        url: `${urlPathOf(folder, name)}?v=${version}`,
      }));
      assets = { ...assets, [folder]: listed };
      onChange(state());
    }
  }

  async function read(urlPath: string): Promise<Buffer | string | undefined> {
    const skin = releasedSkinName(urlPath, assets[SKINS_FOLDER] ?? []);
    const wanted = skin === undefined ? urlPath : urlPathOf(SKINS_FOLDER, skin);
    for (const [folder, entry] of folders) {
      const asset = assets[folder]?.find(({ name }) => urlPathOf(folder, name) === wanted);
      if (!asset) continue;
      const { path, maxMiB } = placeOf(entry);
      const bytes = await readBytes(join(path, asset.name), maxMiB * MIB);
      return entry.text ? decodeText(bytes) : bytes;
    }
    return undefined;
  }

  await scan();
  // Polling also sees a folder that is made later, or a stick that is mounted over one.
  return { state, read, close: repeat(RESCAN_MS, scan) };
}
