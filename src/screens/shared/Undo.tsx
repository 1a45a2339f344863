import { Button } from '../../components/Button.js';
import { canUndo, undo } from '../../store/history.js';
import { undoText as text } from '../../text/undo.js';
import { useAct, useTutor } from '../context.js';

export function UndoButton() {
  const act = useAct();
  return (
    <Button unavailable={!useTutor(canUndo)} onClick={() => act(undo)}>
      {text.undo}
    </Button>
  );
}

/** What Undo has just taken back, as a sentence. It may be out of view, so each screen says it. */
export function useUndone(): string | null {
  return useTutor(({ latest }) => (latest?.isUndone ? text.tookBack[latest.move] : null));
}
