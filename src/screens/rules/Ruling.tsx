import type { ReactNode } from 'react';
import { addStyles } from '../../components/styles.js';
import {
  RULINGS,
  answerOf,
  detailOf,
  differsFromClassic,
  questionOf,
  relatedTo,
  type RulingId,
} from '../../rulebook/rulebook.js';
import { isStandard } from '../../rules/variant.js';
import { rulesText as text } from '../../text/rules-page.js';
import { useHost, useVariant } from '../context.js';
import { Share } from '../shared/Share.js';
import { Basis } from './Basis.js';
import { ExampleRoll } from './ExampleRoll.js';
import { RulingFigure } from './RulingFigure.js';
import { RulingLinks } from './RulingLinks.js';
import css from './Ruling.css?inline';

addStyles(css);

/** A ruling in full. `children` follow the answer. */
export function Ruling({ id, children }: { readonly id: RulingId; readonly children?: ReactNode }) {
  const { canBrowse } = useHost();
  const variant = useVariant();
  const { example, figure, pages } = RULINGS[id];
  const [answer, classicAnswer] = [answerOf(id, variant), answerOf(id, 'classic')];
  const isBorrowed = !isStandard(variant) && pages.length > 0 && !differsFromClassic(id, variant);

  return (
    <div className="stack ruling">
      <div className="card ruling-card">
        <h2>{questionOf(id)}</h2>
        <p className="ruling-answer">{answer}</p>
        <p>{detailOf(id, variant)}</p>
        {answer !== classicAnswer && <p className="hint">{text.inClassic(classicAnswer)}</p>}
        {isBorrowed && <p className="hint">{text.fromClassic}</p>}
        <div className="row ruling-foot">
          <Basis id={id} />
          <Share summary={text.summary(answer, variant)} subject={{ view: 'rules', subject: id }} />
        </div>
      </div>
      {children}
      {example && <ExampleRoll key={id} example={example} />}
      {figure && <RulingFigure figure={figure} />}
      {canBrowse && <RulingLinks heading={text.related} ids={relatedTo(id)} />}
    </div>
  );
}
