import { say } from '../../apps/kit/say.ts';
import type { Text } from '../../apps/kit/text.ts';

/** One line of `tiltbox doctor`. */
export interface Finding {
  name: string;
  /** `fail` stops the box, or a part that it is meant to have; `note` is only worth knowing. */
  level: 'ok' | 'note' | 'fail';
  text: string;
  /** Left out where `text` already says what to do. */
  fix?: string;
}

/** The result of looking for one part of the box. */
export interface Probe {
  found: string[];
  /** Whether the config, or this being a Pi, says that the part should be there. */
  isExpected: boolean;
  problems: Text[];
}

export function switchedOff(name: string, section: string): Finding[] {
  return [{ name, level: 'ok', text: `switched off under [${section}] in the config` }];
}

/** A missing part fails only where it is expected. A fault in a part that is there always does. */
export function findingsOf(name: string, section: string, { found, isExpected, problems }: Probe): Finding[] {
  const fix = `None is needed if the box lacks this part; enabled = false under [${section}] says so.`;
  const weight =
    found.length > 0 || isExpected ? ({ level: 'fail' } as const) : ({ level: 'note', fix } as const);
  return [
    ...found.map((text): Finding => ({ name, level: 'ok', text })),
    ...problems.map((problem) => ({ name, text: say(problem), ...weight })),
  ];
}
