import {
  type CSSProperties,
  type ReactNode,
  type RefObject,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import type { Run } from '../../kit/run.ts';
import { say } from '../../kit/say.ts';
import type { Text } from '../../kit/text.ts';
import { type Climber, hasFallen, isChased, isOnFloor, metresOf } from '../climber.ts';
import { words } from '../words.ts';
import { metresText } from './metres-text.ts';
import { Portrait } from './portrait.tsx';
import type { Racer } from './racers.ts';
import { skyColourAt, zoneAt, ZONES, zonesClimbed } from './zones.ts';

interface Watching {
  onTick: Run['subscribe'];
  racer: Racer;
}

/** Heights change on most ticks, so they are written straight to the element, with no render. */
function useMetres<Shown extends HTMLElement>(
  { onTick, racer }: Watching,
  write: (element: Shown, metres: number) => void,
): RefObject<Shown | null> {
  const ref = useRef<Shown>(null);
  useLayoutEffect(() => {
    let shown: number | undefined;
    function update(): void {
      const metres = metresOf(racer.climber());
      if (metres !== shown && ref.current) write(ref.current, metres);
      shown = metres;
    }
    update();
    return onTick(update);
  }, [onTick, racer, write]);
  return ref;
}

const writeHeight = (element: HTMLElement, metres: number): void =>
  void (element.textContent = metresText(metres));

export function Height(watching: Watching): ReactNode {
  return <div className="jumper-height figure" ref={useMetres<HTMLDivElement>(watching, writeHeight)} />;
}

const meterShare = (metres: number): string => (zonesClimbed(metres) / ZONES.length).toFixed(3);

/** Not through `--share`, which every shape of the portrait would inherit and be styled again for. */
function writeShare(element: HTMLElement, metres: number): void {
  element.style.translate = `-50% calc(50% - ${meterShare(metres)} * var(--length))`;
}

function Marker(watching: Watching): ReactNode {
  return (
    <div className="jumper-marker" ref={useMetres<HTMLDivElement>(watching, writeShare)}>
      <Portrait character={watching.racer.character} />
    </div>
  );
}

interface HeightMeterProps {
  onTick: Run['subscribe'];
  racers: readonly Racer[];
  recordMetres: number | undefined;
}

/** A bar of all the zones, with each racer and the record at their heights. */
export function HeightMeter({ onTick, racers, recordMetres }: HeightMeterProps): ReactNode {
  return (
    <div className="jumper-meter" aria-hidden>
      {ZONES.map(({ fromMetres, toMetres }) => (
        <div
          key={fromMetres}
          className="jumper-zone"
          style={{ background: skyColourAt((fromMetres + toMetres) / 2) }}
        />
      ))}
      {recordMetres !== undefined && (
        <div
          className="jumper-record-mark"
          style={{ '--share': meterShare(recordMetres) } as CSSProperties}
        />
      )}
      <div>
        {racers.map((racer, index) => (
          <Marker key={index} onTick={onTick} racer={racer} />
        ))}
      </div>
    </div>
  );
}

const ZONE_NOTICE_METRES = 35;

const FALLEN = words('notice.fallen');
const CHASED = words('notice.chased');
const GHOST_BEATEN = words('ghostBeaten');

export interface NoticeProps {
  /** Shows until the jumper leaves the floor. */
  opening: Text;
  /** The height at which the ghost ends, if there is a ghost. */
  ghostMetres?: number | undefined;
}

function noticeFor(climber: Climber, { opening, ghostMetres = Infinity }: NoticeProps): Text {
  const metres = metresOf(climber);
  if (hasFallen(climber)) return metres > ghostMetres ? GHOST_BEATEN : FALLEN;
  if (isOnFloor(climber)) return opening;
  if (isChased(climber)) return CHASED;
  const { notice, fromMetres } = zoneAt(metres);
  return fromMetres > 0 && metres < fromMetres + ZONE_NOTICE_METRES ? notice : '';
}

/** A word or two over the field. */
export function Notice({ onTick, racer, ...props }: Watching & NoticeProps): ReactNode {
  const text = say(useSyncExternalStore(onTick, () => noticeFor(racer.climber(), props)));
  return (
    text && (
      <div key={text} className="jumper-notice sticker" role="status">
        {text}
      </div>
    )
  );
}
