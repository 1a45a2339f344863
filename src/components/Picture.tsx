import type { ReactNode } from 'react';
import './Picture.css';

/** Room for an illustration, which takes its size from what a board has left over. */
export function Picture({ children }: { readonly children: ReactNode }) {
  return (
    <div className="picture" aria-hidden="true">
      <div className="picture-room">
        <div>{children}</div>
      </div>
    </div>
  );
}
