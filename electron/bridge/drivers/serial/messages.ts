import {
  type ControllerMessage,
  type LineFault,
  parseControllerLine,
} from '../../../../firmware-protocol/codec.ts';
import { type ExampleLine, parseExampleLine } from '../../../../firmware-protocol/example-lines.ts';

/**
 * `not-gravity` is an example sketch's line about something else, `spare` its second way of printing gravity,
 * `lone-axis` an axis that came without the other two, and `complaint` its own report of a fault.
 */
export type DropReason = LineFault | 'not-gravity' | 'spare' | 'lone-axis' | 'complaint';

export type ReadLine = ControllerMessage | { type: 'blank' } | { type: 'dropped'; reason: DropReason };

type Gravity = Extract<ExampleLine, { kind: 'gravity' }>;
type Axis = Extract<ExampleLine, { kind: 'axis' }>;

const dropped = (reason: DropReason): ReadLine => ({ type: 'dropped', reason });

/** Reads one port's lines: the protocol's own, and failing that an example sketch's. */
export function createMessageReader(): (line: string) => ReadLine {
  /** Once a port has said which of its lines are gravity, three bare numbers could be anything. */
  let hasNamedGravity = false;
  let isUnderOtherHeading = false;
  /** The lines just before this one, if they were x, or x and y. */
  let axes: Axis[] = [];
  /** Whether the last x had its y and z. Only then does the next x wait for them without being told of. */
  let wasWhole = false;

  function readGravity({ x, y, z, isNamed }: Omit<Gravity, 'kind'>): ReadLine {
    if (!isNamed && hasNamedGravity) return dropped('spare');
    hasNamedGravity ||= isNamed;
    return { type: 'acceleration', x, y, z };
  }

  function readAxis(before: Axis[], latest: Axis): ReadLine {
    const isInTurn = latest.axis === 'xyz'[before.length];
    const [x, y] = before;
    if (isInTurn && x && y) {
      wasWhole = true;
      const isNamed = [x, y, latest].every((axis) => axis.isNamed);
      return readGravity({ x: x.value, y: y.value, z: latest.value, isNamed });
    }
    if (isInTurn) axes = [...before, latest];
    else [axes, wasWhole] = [latest.axis === 'x' ? [latest] : [], false];
    return wasWhole ? { type: 'blank' } : dropped('lone-axis');
  }

  return (line) => {
    const parsed = parseControllerLine(line);
    if (parsed.type === 'acceleration') hasNamedGravity = true;
    if (parsed.type !== 'dropped') return parsed;

    const example = parseExampleLine(line);
    const before = axes;
    axes = [];
    if (example.kind === 'gravity' || example.kind === 'axis') {
      if (!example.isNamed && isUnderOtherHeading) return dropped('not-gravity');
      return example.kind === 'axis' ? readAxis(before, example) : readGravity(example);
    }
    if (before.length > 0) wasWhole = false;
    if (example.kind === 'heading') isUnderOtherHeading = !example.isGravity;
    if (example.kind === 'complaint') return dropped('complaint');
    if (example.kind === 'otherSensor' && parsed.reason !== 'malformed') return dropped('not-gravity');
    // Sketches rule their output with stars, which are no checksum.
    return parsed.reason === 'checksum' && /^\s*\*/.test(line) ? dropped('unknown') : parsed;
  };
}
