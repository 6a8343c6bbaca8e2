import type { Plugin } from 'esbuild';

/**
 * Once jschardet has named an encoding, it guesses the text's language, and no option stops it. Nothing
 * here reads the guess, and its models cost the host 50 MB and 70 ms to load, so the bundle omits it.
 */
export const noLanguageGuess: Plugin = {
  name: 'no-language-guess',
  setup(build) {
    build.onLoad({ filter: /jschardet[\\/]build[\\/]pipeline[\\/]language\.js$/ }, () => ({
      contents: 'export const fillLanguages = (_bytes, results) => results;',
    }));
  },
};
