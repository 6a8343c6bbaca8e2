import { type ReactNode, useEffect } from 'react';
import type { Text } from '../../../apps/kit/text.ts';
import type { SoundCard } from '../../../electron/ipc/outputs.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import type { KioskState } from '../../state/store.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import type { PageProps } from './SettingsPages.tsx';
import { words } from './words.ts';

function nameOf({ id, kind, socket }: SoundCard): Text {
  return socket === undefined ? words(`output.${kind}`, { id }) : words('output.hdmiSocket', { socket });
}

function noteOf({ outputs, settings }: Pick<KioskState, 'outputs' | 'settings'>): Text {
  const card = outputs.cards.find(({ id }) => id === outputs.playing);
  if (settings.muted) return words('output.muted');
  if (settings.volume === 0) return words('output.noVolume');
  if (!card) return words(outputs.screen === 'desktop' ? 'output.desktop' : 'output.none');
  return words(outputs.isFixed ? 'output.fixed' : 'output.playing', { name: nameOf(card) });
}

/** Another card takes a new window, which opens on this page again. So the test sound also plays on arrival. */
export function SoundOutputPage({ back }: PageProps): ReactNode {
  const { changeSettings, sound, store, toast } = useKiosk();
  const outputs = useKioskState((state) => state.outputs);
  const settings = useKioskState((state) => state.settings);
  useEffect(() => sound(SOUNDS.fanfare), [sound]);

  async function choose(soundOutput: string): Promise<void> {
    await changeSettings({ soundOutput });
    if (store.getState().outputs.playing === outputs.playing) sound(SOUNDS.fanfare);
    else toast(words('output.switching'));
  }

  const choiceRow = (id: string, label: Text): ListRow => ({
    label,
    icon: id === settings.soundOutput ? 'yes' : 'plug',
    run: () => void choose(id),
  });
  const choices = [
    choiceRow('auto', words('output.auto')),
    ...outputs.cards.map((card) => choiceRow(card.id, nameOf(card))),
  ];
  const rows: ListRow[] = [
    { label: words('output.test'), icon: 'volume', run: () => sound(SOUNDS.fanfare) },
    ...(outputs.isFixed || outputs.cards.length === 0 ? [] : choices),
  ];
  return <RowScreen title={words('output')} note={noteOf({ outputs, settings })} rows={rows} back={back} />;
}
