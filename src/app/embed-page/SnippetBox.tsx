import { useId, useRef, useState } from 'react';
import { Button } from '../../components/Button.js';
import { moveFocus } from '../../components/focus.js';
import { embedText as text } from './text.js';
import { shellText } from '../../text/en/shell.js';

/** The snippet is `null` while the preview loads, since its height is part of the snippet. */
export function SnippetBox({ snippet: ready }: { readonly snippet: string | null }) {
  const snippet = ready ?? '';
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ snippet: string; outcome: string } | null>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(snippet);
      setLast({ snippet, outcome: text.copied });
    } catch {
      moveFocus(box.current);
      box.current?.select();
      setLast({ snippet, outcome: text.selected });
    }
  }

  return (
    <>
      <div className="embed-field">
        <label className="label" htmlFor={id}>
          {text.snippet}
        </label>
        <textarea
          ref={box}
          id={id}
          className="field"
          rows={8}
          readOnly
          placeholder={shellText.loading}
          value={snippet}
        />
      </div>
      <Button look="primary" unavailable={ready === null} onClick={() => void copy()}>
        <span aria-live="polite">{last?.snippet === snippet ? last.outcome : text.copy}</span>
      </Button>
    </>
  );
}
