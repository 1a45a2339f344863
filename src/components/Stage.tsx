import type { ReactNode } from 'react';
import './Stage.css';

interface Props {
  readonly className?: string;
  /** Hides the header and the tabs, so the screen must offer its own way out. */
  readonly isWholeScreen?: boolean;
  readonly top?: ReactNode;
  readonly board: ReactNode;
  readonly children: ReactNode;
}

/** A board that takes the room left over, with its words and controls below or beside it. */
export function Stage({ className = '', isWholeScreen = false, top, board, children }: Props) {
  return (
    <div className={`stage ${className}`} data-whole-screen={isWholeScreen}>
      {top && <div className="stage-top">{top}</div>}
      <div className="stage-board">{board}</div>
      <div className="stage-panel">{children}</div>
    </div>
  );
}
