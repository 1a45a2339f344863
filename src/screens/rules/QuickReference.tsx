import { useRuleWords, usePanelWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { markOf } from '../../rulebook/case.js';
import { REFERENCE_POINTS, REFERENCE_RULINGS } from '../../rulebook/reference.js';
import { VARIANTS } from '../../rules/variant.js';
import { STEPS } from '../../tutor/frame.js';
import { useRules, useHost } from '../context.js';
import { VariantNote } from '../shared/VariantNote.js';
import './QuickReference.css';

const TONES = [
  ['can', 'good'],
  ['cannot', 'bad'],
  ['must', 'note'],
] as const;

/** The game by the box in force, on one printed sheet. */
export function QuickReference() {
  const { homeText } = useWords();
  const { stepTitles } = usePanelWords();
  const { REFERENCE_HEADINGS, lineOf, rulesText: text, sentenceOf, stepRules } = useRuleWords();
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
        {TONES.map(([mark, tone]) => (
          <li key={mark} className={`notice reference ${tone}`}>
            <h3>{REFERENCE_HEADINGS[mark]}</h3>
            <ul>
              {REFERENCE_POINTS.filter((it) => markOf(it, edition) === mark).map((it) => (
                <li key={`${it.id}/${it.point}`}>{sentenceOf(it, edition)}</li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
      <ul className="tiles">
        {REFERENCE_RULINGS.map(({ part, ids }) => (
          <li key={part} className="notice reference quiet">
            <h3>{REFERENCE_HEADINGS[part]}</h3>
            <ul>
              {ids.map((ruling) => (
                <li key={ruling}>{lineOf(ruling, edition)}</li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
    </div>
  );
}
