import { Button } from '../../components/Button.js';
import { addStyles } from '../../components/styles.js';
import { rulingsUnder, TOPICS } from '../../rulebook/rulebook.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { VARIANTS } from '../../rules/variant.js';
import { homeText } from '../../text/roll.js';
import { rulesText as text, stepRules } from '../../text/rules-page.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { stepTitles } from '../../text/walkthrough.js';
import { STEPS } from '../../tutor/frame.js';
import { falseBeliefsIn } from '../../tutor/misconception.js';
import { useHost, useTitle, useVariant } from '../context.js';
import { Misconception } from '../shared/Misconception.js';
import { VariantNote } from '../shared/VariantNote.js';
import { ExampleRoll } from './ExampleRoll.js';
import { QuickReference } from './QuickReference.js';
import { RulingSummary } from './RulingSummary.js';
import css from './Rulebook.css?inline';

addStyles(css);

const SECTIONS = [
  { id: 'example', name: text.example },
  { id: 'reference', name: text.reference },
  { id: 'mistakes', name: text.mistakes },
  ...TOPICS,
];

const heading = (section: string) => ({ id: `section-${section}`, tabIndex: -1 });

export function Rulebook() {
  const id = useVariant();
  const variant = VARIANTS[id];
  useTitle(VIEW_NAMES.rules);

  return (
    <div className="rulebook">
      <div className="stack printed">
        <div>
          <h2>{text.heading}</h2>
          <p className="rulebook-headline">{homeText.headline(variant)}</p>
        </div>
        <Contents />
        <VariantNote variant={id} />
        <h3>{text.steps}</h3>
        <ol className="tiles six-steps">
          {STEPS.map((step) => (
            <li key={step} className="card" data-state="done">
              <span className="steps-number">{step}</span>
              <p>
                <b>{`${stepTitles(variant)[step]}. `}</b>
                <span>{stepRules(variant)[step]}</span>
              </p>
            </li>
          ))}
        </ol>
      </div>
      <div className="stack">
        <h3 {...heading('example')}>{text.example}</h3>
        <p>{text.story}</p>
        <ExampleRoll example={WORKED_EXAMPLE} />
      </div>
      <QuickReference variant={variant}>
        <h3 {...heading('reference')}>{text.reference}</h3>
      </QuickReference>
      <div className="stack">
        <h3 {...heading('mistakes')}>{text.mistakes}</h3>
        <ul className="tiles">
          {falseBeliefsIn(variant).map((belief) => (
            <li key={belief} className="notice">
              <Misconception id={belief} variant={id} />
            </li>
          ))}
        </ul>
      </div>
      {TOPICS.map((topic) => (
        <div key={topic.id} className="stack">
          <h3 {...heading(topic.id)}>{topic.name}</h3>
          <ul className="tiles">
            {rulingsUnder(topic).map((ruling) => (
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

/** Buttons and not anchors, because the address's fragment names the screen. */
function Contents() {
  const { bringIntoView } = useHost();
  if (!bringIntoView) return null;

  function jumpTo(section: string) {
    const target = document.getElementById(heading(section).id);
    target?.focus({ preventScroll: true });
    bringIntoView?.(target, 'start');
  }

  return (
    <nav className="contents" aria-label={text.contents}>
      {SECTIONS.map(({ id, name }) => (
        <Button key={id} onClick={() => jumpTo(id)}>
          {name}
        </Button>
      ))}
    </nav>
  );
}
