import { dequal } from 'dequal/lite';
import { useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { editPage } from '../../store/navigation.js';
import { adoptRules } from '../../store/preview.js';
import { useAct, useTutor } from '../context.js';
import './LinkRules.css';

/** Says that a page follows rules other than the reader's. The Battle screen says so on its board. */
export function LinkRules() {
  const { previewText: text } = useWords();
  const act = useAct();
  const { view, preview } = useTutor((state) => state.page);
  const { rules: own, hasBegun } = useTutor((state) => state.game);
  if (!preview || view === 'battle' || dequal(preview.game.rules, own)) return null;

  const hidesOwnTurn = view === 'turn' && hasBegun;
  return (
    <div className="link-rules off-paper">
      <p>{text.follows(preview.game.rules, preview.source, hidesOwnTurn)}</p>
      {hidesOwnTurn && <Button onClick={() => act(adoptRules)}>{text.useRules}</Button>}
      <Button onClick={() => act(editPage({ preview: null }))}>
        {hidesOwnTurn ? text.back : text.ownRules}
      </Button>
    </div>
  );
}
