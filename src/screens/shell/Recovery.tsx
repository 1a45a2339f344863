import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { goTo } from '../../store/navigation.js';
import { recoveryText as text } from '../../text/shell.js';
import { useAct, useHost } from '../context.js';

export function Recovery({ retry }: { readonly retry: () => void }) {
  const { reload } = useHost();
  const act = useAct();

  function startOver() {
    act(goTo('home'));
    retry();
  }

  return (
    <Notice tone="bad" urgent>
      <h2>{text.heading}</h2>
      <p>{text.advice}</p>
      <div className="row">
        <Button look="primary" onClick={reload ?? retry}>
          {reload ? text.reload : text.retry}
        </Button>
        <Button onClick={startOver}>{text.startOver}</Button>
      </div>
    </Notice>
  );
}
