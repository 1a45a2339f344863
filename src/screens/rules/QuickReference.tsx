import type { ReactNode } from 'react';
import { Button } from '../../components/Button.js';
import { addStyles } from '../../components/styles.js';
import type { Variant } from '../../rules/variant.js';
import { quickReference, rulesText as text } from '../../text/rules-page.js';
import { useHost } from '../context.js';
import css from './QuickReference.css?inline';

addStyles(css);

interface Props {
  readonly variant: Variant;
  /** Its heading. */
  readonly children: ReactNode;
}

export function QuickReference({ variant, children }: Props) {
  const { print } = useHost();
  return (
    <div className="stack printed">
      <div className="row apart">
        {children}
        {print && <Button onClick={print}>{text.print}</Button>}
      </div>
      <ul className="tiles">
        {quickReference(variant).map(({ heading, tone, items }) => (
          <li key={heading} className={`notice reference ${tone}`}>
            <h4>{heading}</h4>
            <ul>
              {items.map((item) => (
                <li key={item}>{item}</li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
    </div>
  );
}
