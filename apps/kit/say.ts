import { createInstance, type i18n } from 'i18next';
import { englishCatalogue, type Text } from './text.ts';

let translator: i18n | undefined;

function startTranslator(): i18n {
  const started = createInstance({
    lng: 'en',
    fallbackLng: 'en',
    resources: {},
    initAsync: false,
    keySeparator: false,
    // React and canvases draw text as text, so nothing needs escaping.
    interpolation: { escapeValue: false },
  });
  void started.init();
  return started;
}

/** The words to draw for a text. Call it where the text is drawn, and keep the result out of hot loops. */
export function say(text: Text): string {
  if (typeof text === 'string') return text;
  translator ??= startTranslator();
  // A game's catalogue arrives with its code, which is loaded on demand.
  const name = text.key.slice(0, text.key.indexOf(':'));
  const english = !translator.hasResourceBundle('en', name) && englishCatalogue(name);
  if (english) translator.addResourceBundle('en', name, english);

  const { count, ordinal, ...others } = text.args ?? {};
  const values = Object.entries(others).map(([gap, value]) => [
    gap,
    typeof value === 'object' ? say(value) : value,
  ]);
  return translator.t(text.key, {
    ...(typeof count === 'number' && { count, ordinal: ordinal === true }),
    replace: { count, ...Object.fromEntries(values) },
  });
}
