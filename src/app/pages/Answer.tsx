import { answerOf, boxesOn, choicesOn, detailOf } from '../../rulebook/answer.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { BASE_BOX, editionOf } from '../../rules/box.js';
import { rulesText } from '../../text/rules-page.js';
import { quotesElsewhere, quotesOn, sourceOf } from '../../text/source.js';

/** A plain page cannot know the reader's box. */
const ANY_BOX = editionOf(null);

export function plainAnswerOf(id: RulingId): string {
  const quotes = choicesOn(id, ANY_BOX).length > 0 ? quotesOn(id) : [];
  return [answerOf(id, ANY_BOX), ...quotes.map(({ boxes, says }) => `${boxes}: ${says}`)].join(' ');
}

/** A ruling as plain HTML, with each box's answer where they differ. */
export function Answer({ id }: { readonly id: RulingId }) {
  const isAsking = choicesOn(id, ANY_BOX).length > 0;
  const differ = new Set(boxesOn(id).map(({ says }) => says)).size > 1;
  const boxes = quotesOn(id, isAsking ? null : BASE_BOX);
  const quotes = [...(differ ? boxes : []), ...quotesElsewhere(id)];
  const detail = detailOf(id, ANY_BOX).map((paragraph) => <p key={paragraph}>{paragraph}</p>);
  return (
    <>
      <p className="answer">{answerOf(id, ANY_BOX)}</p>
      {!isAsking && <p className="basis">{sourceOf(id, ANY_BOX)}</p>}
      {!differ && boxes[0] && <p className="basis">{rulesText.sameIn(boxes[0].boxes)}</p>}
      {!isAsking && detail}
      {quotes.length > 0 && (
        <dl>
          {quotes.map((quote) => (
            <div key={quote.boxes}>
              <dt>{quote.boxes}</dt>
              <dd>{quote.says}</dd>
            </div>
          ))}
        </dl>
      )}
      {isAsking && detail}
    </>
  );
}
