// A physical Connect 4 frame: a sensor over each column, and a dropper whose servos take time to turn.
import { A0, A1, A2, A3, A4, A5, type Chip } from './chip.ts';

export const SENSOR_PINS = [A0, A1, A2, A3, A4, A5, 8];
const [AIM_PIN, GATE_PIN] = [9, 10];
/** How far a small servo turns between two pulses, as a change in their length. */
const SLEW_US = 60;
const FALL_MS = 200;
const PASSING_MS = 25;

interface Servo {
  /** Where it points, as the pulse that would keep it there. */
  positionUs: number;
  pulses: { startMs: number; lengthUs: number }[];
}

export interface Frame {
  aim: Servo;
  gate: Servo;
  /** The column under the dropper each time it let a disc go; not whole if the aim was off. */
  dropped: number[];
  /** While set, the gate opens and nothing falls. */
  jammed: boolean;
  /** A disc passes the sensor of this column, 1 to 7. */
  insert(column: number): void;
}

function attachServo(chip: Chip, pin: number, onMove: (fromUs: number) => void = () => {}): Servo {
  const servo: Servo = { positionUs: 1000, pulses: [] };
  let startMs: number | null = null;
  chip.onOutput(pin, (level) => {
    if (level) startMs = chip.nowMs();
    if (level || startMs === null) return;
    const [lengthUs, fromUs] = [(chip.nowMs() - startMs) * 1000, servo.positionUs];
    servo.pulses.push({ startMs, lengthUs });
    servo.positionUs += Math.max(-SLEW_US, Math.min(SLEW_US, lengthUs - fromUs));
    onMove(fromUs);
  });
  return servo;
}

export function attachFrame(chip: Chip): Frame {
  const OPEN_US = 1700;
  const frame: Frame = {
    aim: attachServo(chip, AIM_PIN),
    gate: attachServo(chip, GATE_PIN, (fromUs) => {
      if (frame.jammed || fromUs >= OPEN_US || frame.gate.positionUs < OPEN_US) return;
      const column = Math.round((1 + ((frame.aim.positionUs - 1000) * 6) / 1000) * 4) / 4;
      frame.dropped.push(column);
      chip.after(FALL_MS, () => frame.insert(column));
    }),
    dropped: [],
    jammed: false,
    insert(column) {
      const pin = SENSOR_PINS[column - 1];
      if (pin === undefined) return;
      chip.hold(pin, false);
      chip.after(PASSING_MS, () => chip.hold(pin, null));
    },
  };
  return frame;
}
