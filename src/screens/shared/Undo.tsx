import { useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { canUndo, undo } from '../../store/history.js';
import { useAct, useTutor } from '../context.js';

export function UndoButton() {
  const { undoText: text } = useWords();
  const act = useAct();
  return (
    <Button unavailable={!useTutor(canUndo)} onClick={() => act(undo)}>
      {text.undo}
    </Button>
  );
}

/** A sentence on what Undo just took back, since the change itself may be out of view. */
export function useUndone(): string | null {
  const { undoText: text } = useWords();
  return useTutor(({ latest }) => (latest?.isUndone ? text.tookBack[latest.move] : null));
}
