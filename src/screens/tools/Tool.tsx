import { useDeferredValue, useMemo, useState } from 'react';
import { useRuleWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { DiceForArmies } from '../../components/DiceForArmies.js';
import type { Given } from '../../rulebook/given.js';
import { type RulingId, RULINGS } from '../../rulebook/rulebook.js';
import { workOut } from '../../rulebook/tools.js';
import { editPage } from '../../store/navigation.js';
import { useAct, useRules, useTutor } from '../context.js';
import { Sum } from './Sum.js';
import { ToolFields } from './ToolFields.js';

const NOTHING: Given = {};

interface Brought {
  readonly given?: Given | undefined;
  readonly isOffered?: boolean | undefined;
}

/** A ruling's tool, with its entries and their result. `null` if the ruling has none. */
export function useTool(id: RulingId, { given, isOffered }: Brought = {}) {
  const { tellResult } = useRuleWords();
  const { tool } = RULINGS[id];
  const edition = useRules();
  const kept = useTutor((state) => state.page.entries);
  const [cameFilled] = useState(kept !== null || given !== undefined);
  const offered = isOffered && !kept ? given : undefined;
  const entries = kept ?? given ?? NOTHING;
  // The odds of a large battle take a moment, and typing must not wait for them.
  const settled = useDeferredValue(offered ? NOTHING : entries);
  const result = useMemo(() => tool && workOut(tool, settled, edition), [tool, settled, edition]);
  return tool && result
    ? { tool, entries, offered, cameFilled, result, told: tellResult(result) }
    : null;
}

type Props = NonNullable<ReturnType<typeof useTool>> & { readonly isAnswer?: boolean };

export function Tool({ tool, entries, offered, result, told, isAnswer }: Props) {
  const { TOOL_PROMPTS, askAbout, toolText } = useRuleWords();
  const act = useAct();
  const edition = useRules();
  const enter = (change: Given) => act(editPage({ entries: { ...entries, ...change } }));
  const offer = offered && askAbout(tool, offered, edition);
  return (
    <Sum told={told} prompt={offer?.question ?? TOOL_PROMPTS[tool]} isAnswer={isAnswer}>
      {offer?.isWhole && (
        <Button look="primary" onClick={() => enter({})}>
          {toolText.confirm}
        </Button>
      )}
      <ToolFields tool={tool} given={entries} onChange={enter} />
      {result.kind === 'dice' && (
        <DiceForArmies side={result.side} armies={result.count} dice={result.dice[result.side]} />
      )}
    </Sum>
  );
}
