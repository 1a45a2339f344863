import type { ReactNode } from 'react';
import { Icon } from '../../components/Icon.js';
import { Segments } from '../../components/Segments.js';
import type { Target } from '../../store/navigation.js';
import { PRODUCT_NAME } from '../../text/product.js';
import { useHost } from '../context.js';
import { Link } from './Link.js';
import './ProgressBar.css';

export interface Position {
  readonly done: number;
  readonly count: number;
  readonly label: string;
}

interface Props {
  readonly title: string;
  readonly exit: { readonly to: Target; readonly label: string };
  readonly position?: Position | null | undefined;
  readonly children?: ReactNode;
}

/** The top bar of a whole-screen view: its exit, title and progress. */
export function ProgressBar({ title, exit, position, children }: Props) {
  const { fillsWindow } = useHost();
  return (
    <div className="stage-bar">
      {fillsWindow && <h1 className="unseen">{PRODUCT_NAME}</h1>}
      <Link to={exit.to} className="button bare" aria-label={exit.label}>
        <Icon name="cross" />
      </Link>
      <div className="progress-bar">
        <h2>{title}</h2>
        {position && <Segments {...position} />}
        {children}
      </div>
    </div>
  );
}
