import { usePageWords } from './render.js';
import { markOf } from '../../rulebook/case.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { editionOf, riskBoxes } from '../../rules/edition.js';
import { type Quoted } from '../../text/sources.js';

/** A plain page cannot know the reader's box. */
export const ANY_BOX = editionOf(null);

interface Props {
  readonly id: RulingId;
}

/** A ruling's answer as plain HTML. Where the tutor would ask for the box, it lists each box's. */
export function Answer({ id }: Props) {
  const { core, rules } = usePageWords();
  const { choicesOn, leadOf, marginOf, sentenceOf, sourceOf, sourceText } = rules;
  const choices = choicesOn({ id }, ANY_BOX);
  const margin = marginOf({ id }, ANY_BOX);
  return (
    <>
      {markOf({ id }, ANY_BOX) === 'suggestion' && (
        <p className="eyebrow">{sourceText.suggestion}</p>
      )}
      <p className="answer">{leadOf({ id }, ANY_BOX)}</p>
      {margin && <p>{margin}</p>}
      {choices.length > 0 ? (
        <Quotes
          quotes={riskBoxes().map((box) => ({
            boxes: core.BOX_TEXT[box].name,
            says: sentenceOf({ id }, editionOf(box)),
          }))}
        />
      ) : (
        <p className="basis">{sourceOf({ id }, ANY_BOX)}</p>
      )}
    </>
  );
}

export function Points({ id }: Props) {
  const { listedPoints, rulesText: text, sentenceOf } = usePageWords().rules;
  return (
    <ul className="points" aria-label={text.points}>
      {listedPoints(id, ANY_BOX).map((it) => {
        const [mark, says] = [markOf(it, ANY_BOX), sentenceOf(it, ANY_BOX)];
        return (
          <li key={says} data-mark={mark}>
            {mark === 'suggestion' ? text.houseRule(says) : says}
          </li>
        );
      })}
    </ul>
  );
}

/** A ruling's detail, and its sources, which are folded away. */
export function Rest({ id }: Props) {
  const { basisOf, detailOf, quotesElsewhere, quotesOn, rulesText: text } = usePageWords().rules;
  const quotes = [...quotesOn(id), ...quotesElsewhere(id)];
  return (
    <>
      {detailOf(id, ANY_BOX).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {quotes.length > 0 && (
        <details>
          <summary>{text.sources}</summary>
          <Quotes quotes={quotes} />
          <p className="basis">{basisOf(id, ANY_BOX)}</p>
        </details>
      )}
    </>
  );
}

function Quotes({ quotes }: { readonly quotes: readonly Quoted[] }) {
  return (
    <dl>
      {quotes.map(({ boxes, says }) => (
        <div key={boxes}>
          <dt>{boxes}</dt>
          <dd>{says}</dd>
        </div>
      ))}
    </dl>
  );
}
