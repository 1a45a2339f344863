import { Notice } from '../../components/Notice.js';
import type { Interpretation } from '../../lookup/interpret.js';
import { askText as text } from '../../text/ask.js';
import { rulesText } from '../../text/rules-page.js';
import { Topics } from '../rules/Topics.js';

export function NoAnswer({ found }: { readonly found: Interpretation }) {
  const reason = whyNoAnswer(found);
  if (reason) {
    return (
      <Notice tone={found.halfRoll ? 'quiet' : 'bad'}>
        <p>{reason}</p>
      </Notice>
    );
  }
  return (
    <>
      <Notice label={text.notCovered}>
        <p>{text.covered}</p>
        <p>{rulesText.notCovered}</p>
      </Notice>
      <Topics />
    </>
  );
}

/** What to change in the text, or `null` if it is about something not covered. */
export function whyNoAnswer({ halfRoll, unwholeNumber }: Interpretation): string | null {
  if (halfRoll) return text.halfRoll(halfRoll.side, halfRoll.faces);
  return unwholeNumber ? text.notWhole(unwholeNumber) : null;
}
