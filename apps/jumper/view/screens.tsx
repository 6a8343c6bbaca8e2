import type { ReactNode } from 'react';
import { Field, type FieldProps } from './field.tsx';
import { Height, Ladder, Notice } from './hud.tsx';
import { Portrait } from './portrait.tsx';
import type { Contender } from './scene.ts';
import './jumper.css';

function FramedField({ opening, ...field }: FieldProps & { opening: string }): ReactNode {
  return (
    <div className="jumper-field">
      <Field {...field} />
      <Notice onTick={field.onTick} contender={field.player} opening={opening} />
    </div>
  );
}

interface CardProps {
  onTick: FieldProps['onTick'];
  contender: Contender;
  caption: string;
}

function Card({ onTick, contender, caption }: CardProps): ReactNode {
  return (
    <section className="jumper-card panel" aria-label={caption}>
      <Portrait character={contender.character} />
      <div>
        <div className="caption">{caption}</div>
        <Height onTick={onTick} contender={contender} />
      </div>
    </section>
  );
}

/** One field in the middle. `rival` is the ghost, if there is one. */
export function SoloScreen(field: FieldProps & { opening: string }): ReactNode {
  const { cabinet, onTick, player, rival } = field;
  const { record } = cabinet;
  return (
    <div className="jumper jumper-solo">
      <div className="jumper-cards">
        <Card onTick={onTick} contender={player} caption={player.character.name} />
        {rival && <Card onTick={onTick} contender={rival} caption="Ghost" />}
        {record && (
          <section className="jumper-best panel" aria-label="Record">
            <div className="caption">Top {record.initials}</div>
            <div className="figure">
              {record.score}
              <small> m</small>
            </div>
          </section>
        )}
      </div>
      <FramedField {...field} />
      <Ladder onTick={onTick} contenders={rival ? [player, rival] : [player]} recordMetres={record?.score} />
    </div>
  );
}

interface RaceProps extends Pick<FieldProps, 'cabinet' | 'onTick'> {
  racers: readonly Contender[];
  /** What each racer is told while on the floor. */
  openings: readonly string[];
}

export function RaceScreen({ cabinet, onTick, racers, openings }: RaceProps): ReactNode {
  return (
    <div className="jumper jumper-race">
      {racers.map((racer, lane) => (
        <div key={racer.tag} className="jumper-lane">
          <Card onTick={onTick} contender={racer} caption={racer.tag} />
          <FramedField
            cabinet={cabinet}
            onTick={onTick}
            player={racer}
            rival={racers[1 - lane]}
            opening={openings[lane] ?? ''}
          />
        </div>
      ))}
      <Ladder onTick={onTick} contenders={racers} recordMetres={cabinet.record?.score} />
    </div>
  );
}
