import { useState } from 'react';
import { useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { useHost } from '../context.js';
import './Update.css';

/** The offer to update. It floats, so that no key moves under a thumb when it appears. */
export function Update() {
  const { shellText, updateText: text } = useWords();
  const { reload } = useHost();
  const [isPutOff, setPutOff] = useState(false);
  return (
    !isPutOff && (
      <div className="update off-paper">
        <p role="alert">{text.ready}</p>
        <Button look="primary" onClick={reload}>
          {text.update}
        </Button>
        <Button look="bare" aria-label={shellText.dismiss} onClick={() => setPutOff(true)}>
          <Icon name="cross" />
        </Button>
      </div>
    )
  );
}
