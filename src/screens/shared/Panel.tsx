import type { ReactNode } from 'react';
import { Button } from '../../components/Button.js';
import { addStyles } from '../../components/styles.js';
import { rollText } from '../../text/roll.js';
import { useHost } from '../context.js';
import { useKeys } from './use-keys.js';
import css from './Panel.css?inline';

addStyles(css);

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** What few need, in the place of a screen's keys. */
export function Panel({ title, onClose, children }: Props) {
  const area = useKeys(useHost().keys, { Escape: onClose });
  return (
    <div ref={area} className="panel stack">
      <div className="row apart panel-head">
        <h3>{title}</h3>
        <Button look="primary" onClick={onClose}>
          {rollText.done}
        </Button>
      </div>
      {children}
    </div>
  );
}
