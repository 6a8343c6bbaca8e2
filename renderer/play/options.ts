import type { Options } from '../../apps/kit/game.ts';
import { cycle } from '../../apps/kit/maths.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { Choice } from '../../apps/kit/view/module.ts';

export function withDefaults(choices: readonly Choice<Text>[], picked: Options | undefined): Options {
  const defaults = choices.map(({ key, values, initial }) => [key, initial ?? values[0]?.value ?? '']);
  return { ...Object.fromEntries(defaults), ...picked } as Options;
}

/** The options with one choice moved along by that many values. */
export function stepped(options: Options, { key, values }: Choice<Text>, by: number): Options {
  const all = values.map(({ value }) => value);
  return { ...options, [key]: cycle(all, options[key] ?? '', by) };
}
