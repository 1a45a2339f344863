import { VARIANTS } from '../../rules/variant.js';
import { rollText } from '../../text/roll.js';
import { TOPIC_NAMES, rulesText as text, stepRules } from '../../text/rules-page.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { stepTitles } from '../../text/walkthrough.js';
import { STEPS } from '../../tutor/frame.js';
import { falseBeliefsIn } from '../../tutor/misconception.js';
import { RULINGS } from '../../tutor/ruling-table.js';
import { RULING_IDS, TOPICS, WORKED_EXAMPLE } from '../../tutor/ruling.js';
import { useHost, useVariant } from '../context.js';
import { Correction } from '../shared/Correction.js';
import { useTitle } from '../shared/use-title.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Contents } from './Contents.js';
import { ExampleRoll } from './ExampleRoll.js';
import { QuickReference } from './QuickReference.js';
import { RulingSummary } from './RulingSummary.js';

export function Rulebook() {
  const { form } = useHost();
  const id = useVariant();
  const variant = VARIANTS[id];
  useTitle(VIEW_NAMES.rules);

  return (
    <div className="rulebook">
      <div className="stack printed">
        <div>
          <h2>{text.heading}</h2>
          <p className="rulebook-headline">{rollText.headline(variant)}</p>
        </div>
        {form === 'page' && <Contents />}
        <VariantNote variant={id} />
        <h3>{text.steps}</h3>
        <ol className="tiles six-steps">
          {STEPS.map((step) => (
            <li key={step} className="card" data-state="done">
              <span className="steps-number">{step}</span>
              <p>
                <b>{stepTitles(variant)[step]}.</b> {stepRules(variant)[step]}
              </p>
            </li>
          ))}
        </ol>
      </div>
      <div className="stack">
        <h3>{text.example}</h3>
        <p>{text.story}</p>
        <ExampleRoll example={WORKED_EXAMPLE} />
      </div>
      <QuickReference variant={variant} />
      <div className="stack">
        <h3>{text.mistakes}</h3>
        <ul className="tiles">
          {falseBeliefsIn(variant).map((belief) => (
            <li key={belief} className="notice">
              <Correction id={belief} variant={id} />
            </li>
          ))}
        </ul>
      </div>
      {TOPICS.map((topic) => (
        <div key={topic} className="stack">
          <h3>{TOPIC_NAMES[topic]}</h3>
          <ul className="tiles">
            {RULING_IDS.filter((ruling) => RULINGS[ruling].topic === topic).map((ruling) => (
              <RulingSummary key={ruling} id={ruling} />
            ))}
          </ul>
        </div>
      ))}
      <div className="stack">
        <h3>{text.sources}</h3>
        <p>{text.booklet}</p>
        <p>{text.notCovered}</p>
      </div>
    </div>
  );
}
