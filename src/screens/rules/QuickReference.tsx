import { Button } from '../../components/Button.js';
import { addStyles } from '../../components/styles.js';
import { VARIANTS } from '../../rules/variant.js';
import { homeText } from '../../text/home.js';
import { lineOf, quickReference, REST_OF_THE_GAME, stepRules } from '../../text/reference.js';
import { rulesText as text } from '../../text/rules-page.js';
import { stepTitles } from '../../text/walkthrough.js';
import { STEPS } from '../../tutor/frame.js';
import { useRules, useHost } from '../context.js';
import { VariantNote } from '../shared/VariantNote.js';
import css from './QuickReference.css?inline';

addStyles(css);

/** The game by the box in force, on one printed sheet. */
export function QuickReference() {
  const { print } = useHost();
  const edition = useRules();
  const id = edition.variant;
  const variant = VARIANTS[id];
  return (
    <div className="stack quick-reference">
      <div className="row apart">
        <div>
          <h2>{text.referenceFor(edition.box)}</h2>
          <p className="rules-headline">{homeText.headline(variant)}</p>
        </div>
        {print && <Button onClick={print}>{text.print}</Button>}
      </div>
      <VariantNote variant={id} />
      <h3>{text.steps}</h3>
      <ol className="tiles six-steps">
        {STEPS.map((step) => (
          <li key={step} className="card">
            <span className="steps-number">{step}</span>
            <p>
              <b>{`${stepTitles(variant)[step]}. `}</b>
              <span>{stepRules(variant)[step]}</span>
            </p>
          </li>
        ))}
      </ol>
      <ul className="tiles">
        {quickReference(variant).map(({ heading, tone, items }) => (
          <li key={heading} className={`notice reference ${tone}`}>
            <h3>{heading}</h3>
            <ul>
              {items.map((item) => (
                <li key={item}>{item}</li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
      <ul className="tiles">
        {REST_OF_THE_GAME.map(({ heading, rulings }) => (
          <li key={heading} className="notice reference quiet">
            <h3>{heading}</h3>
            <ul>
              {rulings.map((ruling) => (
                <li key={ruling}>{lineOf(ruling, edition)}</li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
    </div>
  );
}
