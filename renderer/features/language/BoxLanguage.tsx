import type { ReactNode } from 'react';
import { LANGUAGES } from '../../../apps/kit/languages.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { languageRow } from '../../ui/Languages.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { words } from './words.ts';

/** The operator's choice, which is stored. Where the config file has chosen, only that language is listed. */
export function BoxLanguage(): ReactNode {
  const { go, changeSettings } = useKiosk();
  const own = useKioskState((state) => state.language);
  const isFixed = useKioskState((state) => state.isLanguageFixed);
  const offered = LANGUAGES.filter(({ tag }) => !isFixed || tag === own);
  const back = (): void => go('operator');
  const rows = offered.map((language) =>
    languageRow(language, language.tag === own, () =>
      isFixed ? back() : void changeSettings({ language: language.tag }),
    ),
  );
  return (
    <RowScreen
      title={words('own')}
      note={words(isFixed ? 'fixed' : 'ownNote')}
      rows={rows}
      firstIndex={offered.findIndex(({ tag }) => tag === own)}
      back={back}
    />
  );
}
