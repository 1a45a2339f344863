import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { Notice } from '../../components/Notice.js';
import { useWords } from '../../components/parts.js';
import { chooseLanguage } from '../../store/settings.js';
import { languageInForce } from '../../store/state.js';
import { ABOUT_LANGUAGE, type Language, languageNamed, LANGUAGES } from '../../text/language.js';
import { useAct, useHost, useTutor } from '../context.js';

/** A globe over the browser's own list, where each language has its own name. */
export function LanguagePicker() {
  const { languageText: text } = useWords();
  const language = useTutor(languageInForce);
  const act = useAct();
  return (
    <div className="language-picker">
      <select
        aria-label={text.control}
        value={language}
        onChange={({ target }) => act(chooseLanguage(languageNamed(target.value) ?? language))}
      >
        {LANGUAGES.map((it) => (
          <option key={it} value={it} lang={it}>
            {ABOUT_LANGUAGE[it].name}
          </option>
        ))}
      </select>
      <Icon name="globe" />
    </div>
  );
}

interface Props {
  readonly language: Language;
  readonly onRetry: () => void;
}

export function MissingLanguage({ language, onRetry }: Props) {
  const { languageText, recoveryText } = useWords();
  // Some browsers remember a failed script until the page is loaded again.
  const { reload, renew } = useHost();
  function retry() {
    onRetry();
    renew?.(true);
  }
  return (
    <Notice tone="bad" urgent>
      <p>{languageText.notLoaded(language)}</p>
      <Button onClick={reload ?? retry}>{recoveryText.retry}</Button>
    </Notice>
  );
}
