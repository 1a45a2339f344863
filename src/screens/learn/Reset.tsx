import { useState } from 'react';
import { useLearnWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { resetProgress } from '../../store/learn/actions.js';
import { beliefsShown } from '../../tutor/learn/progress.js';
import { useAct, useTutor } from '../context.js';
import { useFocusOnChange } from '../shared/use-focus-on-change.js';

export function Reset() {
  const { resetText: text } = useLearnWords();
  const act = useAct();
  const hasProgress = useTutor(
    ({ learn: { progress } }) =>
      progress.finished.length > 0 || progress.check !== null || beliefsShown(progress).length > 0,
  );
  const [stage, setStage] = useState<'offered' | 'asking' | 'done'>('offered');
  const [focus, area] = useFocusOnChange<HTMLButtonElement & HTMLParagraphElement>(stage);

  function confirm() {
    act(resetProgress);
    setStage('done');
  }

  return (
    <div ref={area}>
      {stage === 'offered' && hasProgress && (
        <Button ref={focus} look="quiet" onClick={() => setStage('asking')}>
          {text.reset}
        </Button>
      )}
      {stage === 'asking' && (
        <Notice urgent>
          <p>{text.question}</p>
          <div className="row">
            <Button ref={focus} onClick={() => setStage('offered')}>
              {text.cancel}
            </Button>
            <Button look="primary" onClick={confirm}>
              {text.confirm}
            </Button>
          </div>
        </Notice>
      )}
      {stage === 'done' && (
        <p ref={focus} className="hint" tabIndex={-1}>
          {text.done}
        </p>
      )}
    </div>
  );
}
