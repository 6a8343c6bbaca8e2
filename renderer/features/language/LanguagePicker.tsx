import { type ReactNode, useState } from 'react';
import { canShow, wantedLanguage } from '../../state/language.ts';
import { LANGUAGES } from '../../../apps/kit/languages.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { languageRow } from '../../ui/Languages.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { words } from './words.ts';

/** The visitor's choice, which lasts until the box is left idle. */
export function LanguagePicker(): ReactNode {
  const { go, store } = useKiosk();
  const current = useKioskState(wantedLanguage);
  const [offered] = useState(() => LANGUAGES.filter((language) => canShow(store.getState(), language)));
  const rows = offered.map((language) =>
    languageRow(language, language.tag === current, () => {
      store.setState({ visitorLanguage: language.tag });
      go('menu');
    }),
  );
  return (
    <RowScreen
      title={words('title')}
      rows={rows}
      firstIndex={offered.findIndex(({ tag }) => tag === current)}
      back={() => go('menu')}
    />
  );
}
