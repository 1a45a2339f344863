import './Icon.css';

const PATHS = {
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M8.5 5v14M15.5 5v14',
  replay: 'M5 12a7 7 0 1 0 2.3-5.2L5 9m0-4.5V9h4.5',
  shield: 'M12 3l7.5 2.8v5.7c0 4.3-3 7.6-7.5 9.5-4.5-1.9-7.5-5.2-7.5-9.5V5.8z',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  check: 'M5 12.5l4.5 4.5L19 7',
  cross: 'M6.5 6.5l11 11m0-11l-11 11',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20',
  globe: 'M12 3a9 9 0 1 0 .1 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  share: 'M12 15V4m-4 3.5L12 3.5l4 4M5 13v7h14v-7',
  must: 'M12 5v8m0 5.5v.1',
  dot: 'M12 10.5a1.5 1.5 0 1 0 .1 0z',
  pencil: 'M4.5 19.5l1-4.5L16 4.5l3.5 3.5L9 18.5zM13.5 7l3.5 3.5',
  battle:
    'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zm1.5 4.5v.1M12 12v.1m3.5 3.4v.1',
  turn: 'M19 12a7 7 0 1 1-2.3-5.2L19 9m0-4.5V9h-4.5',
  learn: 'M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.5 8 2.5 11 0V12',
  rules: 'M12 7c-2-2-6-2.3-9-1.5v13c3-.8 7-.5 9 1.5 2-2 6-2.3 9-1.5v-13c-3-.8-7-.5-9 1.5zv13',
  swap: 'M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14m-3.5-3.5L16 19l3.5-3.5',
};

export function Icon({ name }: { readonly name: keyof typeof PATHS }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={name === 'play' || name === 'shield' ? 'currentColor' : 'none'} />
    </svg>
  );
}
