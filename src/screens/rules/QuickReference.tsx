import { Button } from '../../components/Button.js';
import type { Variant } from '../../rules/variant.js';
import { quickReference, rulesText as text } from '../../text/rules-page.js';
import { useHost } from '../context.js';

export function QuickReference({ variant }: { readonly variant: Variant }) {
  const { form } = useHost();
  return (
    <div className="stack printed">
      <div className="row apart">
        <h3>{text.reference}</h3>
        {form === 'page' && <Button onClick={() => print()}>{text.print}</Button>}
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
