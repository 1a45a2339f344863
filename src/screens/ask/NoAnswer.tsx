import { useRuleWords } from '../../components/parts.js';
import { Notice } from '../../components/Notice.js';
import type { Interpretation } from '../../lookup/interpret.js';
import { Button } from '../../components/Button.js';
import { chooseLanguage } from '../../store/settings.js';
import { ABOUT_LANGUAGE, type Language } from '../../text/language.js';
import { useAct } from '../context.js';
import { Topics } from '../rules/Topics.js';
import type { RuleWords } from '../../text/words.js';

export function NoAnswer({ found }: { readonly found: Interpretation }) {
  const words = useRuleWords();
  const { askText: text, rulesText } = words;
  const { writtenIn } = found;
  const reason = whyNoAnswer(found, words);
  if (writtenIn && writtenIn !== 'other') return null;
  if (reason && !writtenIn) {
    return (
      <Notice tone={found.halfRoll ? 'quiet' : 'bad'}>
        <p>{reason}</p>
      </Notice>
    );
  }
  return (
    <>
      <h2>{reason ?? text.notCovered}</h2>
      <p>{writtenIn ? text.askAgain : `${text.covered} ${rulesText.notCovered}`}</p>
      <Topics />
    </>
  );
}

/** For a text in another of our languages. The button speaks that language. */
export function LanguageOffer({ language }: { readonly language: Language }) {
  const { askText: text } = useRuleWords();
  const act = useAct();
  const { tag, offer } = ABOUT_LANGUAGE[language];
  return (
    <div className="row apart">
      <h2 className="language-offer">{text.looksLike(language)}</h2>
      <Button look="primary" lang={tag} onClick={() => act(chooseLanguage(language))}>
        {offer}
      </Button>
    </div>
  );
}

/** What to change in the text, or `null` if it is about something not covered. */
export function whyNoAnswer(
  { halfRoll, unwholeNumber, writtenIn }: Interpretation,
  { askText: text }: RuleWords,
): string | null {
  if (writtenIn) return writtenIn === 'other' ? text.otherLanguage : text.looksLike(writtenIn);
  if (halfRoll) return text.halfRoll(halfRoll.side, halfRoll.faces);
  return unwholeNumber ? text.notWhole(unwholeNumber) : null;
}
