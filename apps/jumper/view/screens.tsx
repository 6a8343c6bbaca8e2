import './jumper.css';
import type { ReactNode } from 'react';
import { say } from '../../kit/say.ts';
import type { Text } from '../../kit/text.ts';
import { words } from '../words.ts';
import { Field, type FieldProps } from './field.tsx';
import { Height, HeightMeter, Notice, type NoticeProps } from './hud.tsx';
import { Portrait } from './portrait.tsx';
import type { Racer } from './racers.ts';

interface CardProps {
  onTick: FieldProps['onTick'];
  racer: Racer;
  name: Text;
  /** Shown beside the picture, where the picture alone does not say whose height it is. */
  caption?: Text;
}

function Card({ onTick, racer, name, caption }: CardProps): ReactNode {
  return (
    <section className="jumper-card" aria-label={say(name)}>
      <Portrait character={racer.character} />
      {caption && <div className="caption">{say(caption)}</div>}
      <Height onTick={onTick} racer={racer} />
    </section>
  );
}

/** A field that fills its part of the screen, with cards along its top edge. */
function Lane({
  opening,
  ghostMetres,
  children,
  ...field
}: FieldProps & NoticeProps & { children: ReactNode }): ReactNode {
  return (
    <div className="jumper-lane">
      <Field {...field} />
      <div className="jumper-cards">{children}</div>
      <Notice onTick={field.onTick} racer={field.player} opening={opening} ghostMetres={ghostMetres} />
    </div>
  );
}

/** `rival` is the ghost, if there is one. */
export function SoloScreen(field: FieldProps & { opening: Text }): ReactNode {
  const { cabinet, onTick, player, rival } = field;
  const { record } = cabinet;
  return (
    <div className="jumper jumper-solo" data-readable-when-shrunk>
      <Lane {...field} ghostMetres={rival && record?.score}>
        <Card onTick={onTick} racer={player} name={player.character.name} />
        {rival && <Card onTick={onTick} racer={rival} name={words('card.ghost')} />}
        {record && (
          <section className="jumper-card jumper-record" aria-label={say(words('card.record'))}>
            <div className="caption">{record.initials}</div>
            <div className="figure">{say(words('metres', { metres: record.score }))}</div>
          </section>
        )}
      </Lane>
      <HeightMeter onTick={onTick} racers={rival ? [player, rival] : [player]} recordMetres={record?.score} />
    </div>
  );
}

interface RaceProps extends Pick<FieldProps, 'cabinet' | 'onTick'> {
  racers: readonly Racer[];
  /** What each racer is told while on the floor. */
  openings: readonly Text[];
}

export function RaceScreen({ cabinet, onTick, racers, openings }: RaceProps): ReactNode {
  return (
    <div className="jumper jumper-race" data-readable-when-shrunk>
      {racers.map((racer, lane) => (
        <Lane
          key={lane}
          cabinet={cabinet}
          onTick={onTick}
          player={racer}
          rival={racers[1 - lane]}
          opening={openings[lane] ?? ''}
        >
          <Card onTick={onTick} racer={racer} name={racer.tag} caption={racer.tag} />
        </Lane>
      ))}
      <HeightMeter onTick={onTick} racers={racers} recordMetres={cabinet.record?.score} />
    </div>
  );
}
