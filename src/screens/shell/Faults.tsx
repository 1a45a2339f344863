import { usePanelWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { editPage } from '../../store/navigation.js';
import { lacksRules } from '../../store/page.js';
import { useAct, useTutor } from '../context.js';

/** What was wrong with the link or the attributes. */
export function Faults() {
  const { shellText } = useWords();
  const { addressText } = usePanelWords();
  const act = useAct();
  const faults = useTutor((state) => state.page.faults);
  const isBlocking = useTutor((state) => lacksRules(state.page));

  return (
    <Notice tone="bad" label={addressText.label} urgent>
      {faults.map(({ part, value }, at) => (
        <p key={at}>{addressText[part](value)}</p>
      ))}
      <Button look={isBlocking ? 'plain' : 'link'} onClick={() => act(editPage({ faults: [] }))}>
        {isBlocking ? addressText.goOn : shellText.dismiss}
      </Button>
    </Notice>
  );
}
