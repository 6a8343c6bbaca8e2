import {
  type ControllerMessage,
  type LineFault,
  parseControllerLine,
} from '../../../../firmware-protocol/codec.ts';
import { parseExampleLine } from '../../../../firmware-protocol/example-lines.ts';

/**
 * `not-gravity` is an example sketch's line about something else, `spare` its second way of printing gravity,
 * and `complaint` its own report of a fault.
 */
export type DropReason = LineFault | 'not-gravity' | 'spare' | 'complaint';

export type ReadLine = ControllerMessage | { type: 'blank' } | { type: 'dropped'; reason: DropReason };

/** Reads one port's lines: the protocol's own, and failing that an example sketch's. */
export function createMessageReader(): (line: string) => ReadLine {
  /** Once a port has said which of its lines are gravity, three bare numbers could be anything. */
  let hasNamedGravity = false;
  let isUnderOtherHeading = false;

  return (line) => {
    const parsed = parseControllerLine(line);
    if (parsed.type === 'acceleration') hasNamedGravity = true;
    if (parsed.type !== 'dropped') return parsed;

    const example = parseExampleLine(line);
    if (example.kind === 'heading') isUnderOtherHeading = !example.isGravity;
    if (example.kind === 'complaint') return { type: 'dropped', reason: 'complaint' };
    if (example.kind === 'otherSensor' && parsed.reason !== 'malformed')
      return { type: 'dropped', reason: 'not-gravity' };
    if (example.kind !== 'gravity') return parsed;
    const { x, y, z, isNamed } = example;
    if (!isNamed && isUnderOtherHeading) return { type: 'dropped', reason: 'not-gravity' };
    if (!isNamed && hasNamedGravity) return { type: 'dropped', reason: 'spare' };
    hasNamedGravity ||= isNamed;
    return { type: 'acceleration', x, y, z };
  };
}
