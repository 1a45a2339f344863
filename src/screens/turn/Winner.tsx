import { useRuleWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Piece } from '../../components/Piece.js';
import { Picture } from '../../components/Picture.js';
import type { Way } from '../../rules/edition.js';
import { goTo } from '../../store/navigation.js';
import { useAct } from '../context.js';
import { UndoButton } from '../shared/Undo.js';

export function Winner({ wonBy }: { readonly wonBy: Way }) {
  const { turnText, winText: text } = useRuleWords();
  const act = useAct();
  return (
    <div className="turn winner">
      <div className="turn-part">
        <div className="board turn-board">
          <Picture>
            <Piece name="flag" />
          </Picture>
          <div className="turn-words" role="alert">
            <h2>{text.heading}</h2>
            <p>{text.how[wonBy]}</p>
          </div>
        </div>
      </div>
      <div className="actions turn-actions">
        <UndoButton />
        <Button look="primary" onClick={() => act(goTo('turn', 'new-game'))}>
          {turnText.newGame}
        </Button>
      </div>
    </div>
  );
}
