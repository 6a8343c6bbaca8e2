import type { Text } from '../../apps/kit/text.ts';
import type { Answer, RequestOf } from '../ipc/requests.ts';
import { PREFERENCE_LIMITS, type Settings, settingsSchema } from '../ipc/settings.ts';
import { storageWords } from '../ipc/words.ts';
import type { StoreContext } from './context.ts';
import { MAX_SETTINGS_BYTES, settingsFile } from './files.ts';
import { readStored } from './stored-file.ts';
import { openValueStore } from './value-store.ts';

const SET_ASIDE = /^settings\.(copy\.)?json\.damaged-/;
const DEFAULTS_NOTICE = 'storage:settings';
/** Preferences may fill only this much of the file, so that the operator's settings always fit. */
const MAX_PREFERENCE_BYTES = MAX_SETTINGS_BYTES / 2;

export interface SettingsStore {
  get(): Settings;
  /** `names` are those of the files in the data folder. */
  load(names: readonly string[]): Promise<void>;
  change(patch: Partial<Settings>): Promise<Answer>;
  setPreference(request: RequestOf<'preference'>): Promise<Answer>;
}

function refusalOf(
  { game, key, value }: RequestOf<'preference'>,
  all: Settings['preferences'],
): Text | undefined {
  const names = { game, key: key.slice(0, PREFERENCE_LIMITS.key) };
  const own = Object.entries(all).filter(([name]) => name.startsWith(`${game}.`));
  const characters = own.flat().join('').length - own.length * `${game}.`.length;
  if (key.length > PREFERENCE_LIMITS.key)
    return storageWords('keyTooLong', { ...names, most: PREFERENCE_LIMITS.key });
  if (value.length > PREFERENCE_LIMITS.value)
    return storageWords('valueTooLong', { ...names, most: PREFERENCE_LIMITS.value });
  if (characters > PREFERENCE_LIMITS.game)
    return storageWords('preferencesFull', { ...names, most: PREFERENCE_LIMITS.game });
  return undefined;
}

/** The stored settings, for a program that only looks. Unreadable ones give the defaults. */
export async function readSettings(folder: string): Promise<Settings> {
  const found = await readStored(settingsFile(folder)).catch(() => undefined);
  return found?.data ?? settingsSchema.parse({});
}

export function openSettingsStore(context: StoreContext, onChange: () => void): SettingsStore {
  const stored = openValueStore(context, settingsFile(context.folder));
  const defaults = settingsSchema.parse({});
  const get = (): Settings => stored.get() ?? defaults;

  async function change(patch: Partial<Settings>): Promise<Answer> {
    if (Buffer.byteLength(JSON.stringify(patch.preferences ?? {})) > MAX_PREFERENCE_BYTES) {
      return { durable: false, refusal: storageWords('settingsFull') };
    }
    const written = stored.set(settingsSchema.parse({ ...get(), ...patch }));
    onChange();
    const durable = await written;
    if (durable && get().operatorCode.length > 0) context.setNotice(DEFAULTS_NOTICE, null);
    return { durable };
  }

  return {
    get,
    change,
    async load(names) {
      // After an earlier start set both copies aside, the defaults are still not the operator's choice.
      const wasSetAside = names.some((name) => SET_ASIDE.test(name));
      const isReadable = await stored.load();
      if (!isReadable || (wasSetAside && !stored.get()))
        context.setNotice(DEFAULTS_NOTICE, storageWords('defaultSettings'));
    },
    async setPreference(request) {
      const preferences = { ...get().preferences, [`${request.game}.${request.key}`]: request.value };
      const refusal = refusalOf(request, preferences);
      return refusal ? { durable: false, refusal } : change({ preferences });
    },
  };
}
