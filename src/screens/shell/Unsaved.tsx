import { useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { SAVED_PARTS } from '../../store/state.js';
import { useAct, useHost, useTutor } from '../context.js';

/** Tells the reader at once when something could not be saved or read, and why. */
export function Unsaved() {
  const { shellText, unsavedText: text } = useWords();
  const { chooseSaved } = useHost();
  const act = useAct();
  const unsaved = useTutor((state) => state.unsaved);
  const part = SAVED_PARTS.find((each) => unsaved[each]);
  const why = part && unsaved[part];
  if (!why) return null;
  return (
    <div className="unsaved">
      <Notice tone="bad" urgent>
        <p>{text[why](part)}</p>
        <div className="row">
          {why === 'other-tab' ? (
            (['mine', 'theirs'] as const).map((whose) => (
              <Button key={whose} onClick={() => chooseSaved?.(whose)}>
                {text[whose]}
              </Button>
            ))
          ) : (
            <Button
              look="link"
              onClick={() => act(() => ({ unsaved: { ...unsaved, [part]: null } }))}
            >
              {shellText.dismiss}
            </Button>
          )}
        </div>
      </Notice>
    </div>
  );
}
