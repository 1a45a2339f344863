import { Button } from '../../components/Button.js';
import { addStyles } from '../../components/styles.js';
import { VARIANTS } from '../../rules/variant.js';
import { homeText } from '../../text/home.js';
import { quickReference, rulesText as text, stepRules } from '../../text/rules-page.js';
import { stepTitles } from '../../text/walkthrough.js';
import { STEPS } from '../../tutor/frame.js';
import { useHost, useVariant } from '../context.js';
import { VariantNote } from '../shared/VariantNote.js';
import css from './QuickReference.css?inline';

addStyles(css);

/** The rules of a battle, on one printed sheet. */
export function QuickReference() {
  const { print } = useHost();
  const id = useVariant();
  const variant = VARIANTS[id];
  return (
    <div className="stack quick-reference">
      <div className="row apart">
        <div>
          <h2>{text.reference}</h2>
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
    </div>
  );
}
