import { useId, useRef, useState } from 'react';
import { Button } from '../../components/Button.js';
import { embedText as text } from '../../text/embed.js';

export function SnippetBox({ snippet }: { readonly snippet: string }) {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ snippet: string; outcome: string } | null>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(snippet);
      setLast({ snippet, outcome: text.copied });
    } catch {
      box.current?.focus();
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
        <textarea ref={box} id={id} className="field" rows={8} readOnly value={snippet} />
      </div>
      <Button look="primary" onClick={() => void copy()}>
        <span aria-live="polite">{last?.snippet === snippet ? last.outcome : text.copy}</span>
      </Button>
    </>
  );
}
