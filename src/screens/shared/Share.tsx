import { pagesFolder } from '../../text/language.js';
import { useState } from 'react';
import { usePanelWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { hashOf } from '../../store/links/write.js';
import type { Target } from '../../store/navigation.js';
import { useHost, useTutor } from '../context.js';
import { useTarget } from './Link.js';
import './Share.css';

interface Props {
  readonly summary: string;
  readonly subject: Target;
}

type Outcome = 'done' | 'not-sent' | 'copied' | 'by-hand';

/** A share button for a `.row`, with fallbacks for copying the link. */
export function Share({ summary, subject }: Props) {
  const { LANGUAGE } = useWords();
  const { shareText: text } = usePanelWords();
  const { site, hasRulingPages } = useHost();
  const target = useTarget(subject);
  const hash = useTutor((state) => hashOf(state, target));
  const [last, setLast] = useState<{ hash: string; outcome: Outcome } | null>(null);
  if (site === null) return null;

  // A ruling's plain page gives chat apps a preview, but cannot carry a box or other parameters.
  const hasPage = hasRulingPages && subject.view === 'rules' && !/[?&](?!lang=)/.test(hash);
  const page = `${pagesFolder(LANGUAGE)}${subject.subject}.html`;
  const url = hasPage ? new URL(page, site).href : site + hash;
  const outcome = last?.hash === hash ? last.outcome : null;
  const note = (sent: Outcome) => setLast({ hash, outcome: sent });

  return (
    <>
      <Button onClick={() => void send(summary, url).then(note)}>
        <Icon name={outcome === 'copied' ? 'check' : 'share'} />
        <span aria-live="polite">{outcome === 'copied' ? text.copied : text.share}</span>
      </Button>
      {outcome === 'not-sent' && (
        <Button onClick={() => void copy(summary, url).then(note)}>{text.copyLink}</Button>
      )}
      {outcome === 'by-hand' && (
        <label className="label share-by-hand">
          <span>{text.copyThis}</span>
          <textarea
            className="field"
            rows={3}
            readOnly
            value={`${summary} ${url}`}
            onFocus={(event) => event.target.select()}
          />
        </label>
      )}
    </>
  );
}

async function send(summary: string, url: string): Promise<Outcome> {
  try {
    await navigator.share({ text: summary, url });
    return 'done';
  } catch (error) {
    const name = error instanceof DOMException && error.name;
    // The share sheet is still open from the tap before.
    if (name === 'InvalidStateError') return 'done';
    // The reader closed the sheet, or there is nothing to share to. Browsers do not say which.
    return name === 'AbortError' ? 'not-sent' : copy(summary, url);
  }
}

async function copy(summary: string, url: string): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(`${summary} ${url}`);
    return 'copied';
  } catch {
    return 'by-hand';
  }
}
