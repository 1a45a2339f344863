import type { ReactNode } from 'react';
import { useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { goTo } from '../../store/navigation.js';
import { useAct, useHost } from '../context.js';
import { useKeys } from '../shared/use-keys.js';
import './Panel.css';

interface Props {
  readonly title: string;
  readonly Heading?: 'h2' | 'h3';
  /** For a panel that asks something, which can be left unanswered. */
  readonly closeLabel?: string;
  readonly children: ReactNode;
}

/** A panel of less used controls, shown in place of the keys. */
export function Panel({ title, Heading = 'h3', closeLabel, children }: Props) {
  const { tableText } = useWords();
  const act = useAct();
  const onClose = () => act(goTo('battle'));
  const area = useKeys(useHost().keys, { Escape: onClose });
  return (
    <div ref={area} className="panel stack">
      <div className="row apart panel-head">
        <Heading>{title}</Heading>
        <Button look={closeLabel ? 'plain' : 'primary'} onClick={onClose}>
          {closeLabel ?? tableText.done}
        </Button>
      </div>
      {children}
    </div>
  );
}
