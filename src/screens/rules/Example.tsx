import { useMemo } from 'react';
import { usePanelWords, useWords } from '../../components/parts.js';
import { EXAMPLES } from '../../rulebook/examples.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { resolveRoll } from '../../rules/roll.js';
import { useHost, useVariant } from '../context.js';
import { BoardOnly } from '../walkthrough/BoardOnly.js';
import { Replay } from '../walkthrough/Walkthrough.js';

/** The roll that shows what a ruling is about. */
export function Example({ id }: { readonly id: RulingId }) {
  const { shellText: text } = useWords();
  const { pictureWords } = usePanelWords();
  const { canBrowse, wantsBoardOnly } = useHost();
  const variant = useVariant();
  const example = EXAMPLES[id];
  const roll = useMemo(() => example && resolveRoll({ ...example, variant }), [example, variant]);
  if (!example || !roll?.ok) return null;

  const headline = pictureWords.headlines[id]?.join(' ');
  const shown = { roll, step: example.step, isExample: example === WORKED_EXAMPLE };
  const board =
    canBrowse && !headline ? (
      <Replay key={variant} {...shown} />
    ) : (
      <BoardOnly key={variant} {...shown} headline={headline} />
    );
  if (wantsBoardOnly) return board;
  return (
    <div>
      <p className="label">{text.example}</p>
      {board}
    </div>
  );
}
