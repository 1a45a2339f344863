import { useRuleWords } from '../../components/parts.js';
import { Notice } from '../../components/Notice.js';
import type { Interpretation } from '../../lookup/interpret.js';
import { Topics } from '../rules/Topics.js';
import type { RuleWords } from '../../text/words.js';

export function NoAnswer({ found }: { readonly found: Interpretation }) {
  const words = useRuleWords();
  const { askText: text, rulesText } = words;
  const reason = whyNoAnswer(found, words);
  if (reason && !found.isForeign) {
    return (
      <Notice tone={found.halfRoll ? 'quiet' : 'bad'}>
        <p>{reason}</p>
      </Notice>
    );
  }
  return (
    <>
      <h2>{found.isForeign ? text.english : text.notCovered}</h2>
      <p>{reason ?? `${text.covered} ${rulesText.notCovered}`}</p>
      <Topics />
    </>
  );
}

/** What to change in the text, or `null` if it is about something not covered. */
export function whyNoAnswer(
  { halfRoll, unwholeNumber, isForeign }: Interpretation,
  { askText: text }: RuleWords,
): string | null {
  if (isForeign) return text.englishOnly;
  if (halfRoll) return text.halfRoll(halfRoll.side, halfRoll.faces);
  return unwholeNumber ? text.notWhole(unwholeNumber) : null;
}
