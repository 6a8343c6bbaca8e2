import {
  type CSSProperties,
  type ReactNode,
  type RefObject,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import type { Run } from '../../kit/run.ts';
import { type Climber, hasFallen, isChased, isOnFloor, metresOf } from '../climber.ts';
import { Portrait } from './portrait.tsx';
import type { Contender } from './scene.ts';
import { skyColourAt, zoneAt, ZONES, zonesClimbed } from './zones.ts';
import './ladder.css';

interface Watching {
  onTick: Run['subscribe'];
  contender: Contender;
}

/** Heights change on most ticks, so they are written straight to the element, with no render. */
function useMetres<Shown extends HTMLElement>(
  { onTick, contender }: Watching,
  write: (element: Shown, metres: number) => void,
): RefObject<Shown | null> {
  const ref = useRef<Shown>(null);
  useLayoutEffect(() => {
    let shown: number | undefined;
    function update(): void {
      const metres = metresOf(contender.climber());
      if (metres !== shown && ref.current) write(ref.current, metres);
      shown = metres;
    }
    update();
    return onTick(update);
  }, [onTick, contender, write]);
  return ref;
}

const writeFigure = (element: HTMLElement, metres: number): void =>
  void (element.textContent = String(metres));

export function Height(watching: Watching): ReactNode {
  return (
    <div className="jumper-height figure">
      <span ref={useMetres(watching, writeFigure)} />
      <small> m</small>
    </div>
  );
}

const ladderShare = (metres: number): string => (zonesClimbed(metres) / ZONES.length).toFixed(3);
const writeShare = (element: HTMLElement, metres: number): void =>
  element.style.setProperty('--share', ladderShare(metres));

function Marker(watching: Watching): ReactNode {
  return (
    <div className="jumper-marker" ref={useMetres<HTMLDivElement>(watching, writeShare)}>
      <Portrait character={watching.contender.character} />
    </div>
  );
}

interface LadderProps {
  onTick: Run['subscribe'];
  contenders: readonly Contender[];
  recordMetres: number | undefined;
}

/** The whole sky in small, with everybody's place in it. */
export function Ladder({ onTick, contenders, recordMetres }: LadderProps): ReactNode {
  return (
    <div className="jumper-ladder" aria-hidden>
      {ZONES.map(({ name, fromMetres, toMetres }) => (
        <div
          key={name}
          className="jumper-rung"
          style={{ background: skyColourAt((fromMetres + toMetres) / 2) }}
        >
          <span>{name}</span>
        </div>
      ))}
      {recordMetres !== undefined && (
        <div
          className="jumper-record-mark"
          style={{ '--share': ladderShare(recordMetres) } as CSSProperties}
        />
      )}
      <div>
        {contenders.map((contender, index) => (
          <Marker key={index} onTick={onTick} contender={contender} />
        ))}
      </div>
    </div>
  );
}

const ZONE_NOTICE_METRES = 35;

function noticeFor(climber: Climber, opening: string): string {
  if (hasFallen(climber)) return 'Splat!';
  if (isOnFloor(climber)) return opening;
  if (isChased(climber)) return 'Keep climbing!';
  const { name, fromMetres } = zoneAt(metresOf(climber));
  return fromMetres > 0 && metresOf(climber) < fromMetres + ZONE_NOTICE_METRES ? `${name}!` : '';
}

/** A word or two over the field. `opening` shows until the jumper leaves the floor. */
export function Notice({ onTick, contender, opening }: Watching & { opening: string }): ReactNode {
  const words = useSyncExternalStore(onTick, () => noticeFor(contender.climber(), opening));
  return (
    words && (
      <div key={words} className="jumper-notice sticker" role="status">
        {words}
      </div>
    )
  );
}
