import './Icon.css';

const PATHS = {
  flag: 'M6 21V3.5m0 1c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0',
  horse:
    'M11 3l1.2 2.4c3.6.9 5.4 4.8 4.8 12.6H8.5c0-3 1.5-4.2 3.3-6.6l-3 .9L7 13.5l-2.1-2.1L9.2 6zM7 21h11.5',
  tank: 'M4 14h15a2.5 2.5 0 0 1 0 5H4a2.5 2.5 0 0 1 0-5zm2-2l1-3.5h7l.5 1H22v1h-7l.5 1.5z',
};

/** A playing piece, drawn like an icon. */
export function Piece({ name }: { readonly name: keyof typeof PATHS }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill="none" />
    </svg>
  );
}
