// The builder's page is in English only.
import type { Side } from '../../rules/side.js';
import { SIDE_LABELS } from '../../text/en/wording.js';

export const embedText = {
  heading: 'Put the tutor on your site',
  intro:
    'Paste two lines beside an answer, and your readers get an example that plays. The rest loads only when they tap it.',
  kind: 'What to show',
  kinds: {
    ruling: 'A ruling',
    roll: 'A roll',
    lesson: 'A lesson',
    battle: 'A battle and its odds',
    setup: 'The set-up of a game',
    turn: 'A turn',
    whole: 'The whole tutor',
  },
  ruling: 'Which ruling',
  lesson: 'Which lesson',
  dice: (side: Side) => `${SIDE_LABELS[side]}’s dice`,
  armies: (side: Side) => `${SIDE_LABELS[side]}’s armies`,
  about: {
    setup: 'It leads from the closed box to the first turn.',
    turn: 'It leads through a turn, and does its sums.',
    whole: 'It has its tabs and its search box.',
  },
  box: 'Box',
  anyBox: 'Any: the reader is asked where it matters',
  inForce: 'It follows any special battle and expert options that you have on.',
  rollArmies: (side: Side) => `${SIDE_LABELS[side]}’s armies (optional)`,
  boardOnly: 'Board, verdict and steps only',
  waitsForTap: 'Light: loads only when tapped',
  ownHeading: 'My page asks the question',
  theme: 'Theme',
  themes: { auto: 'Auto', light: 'Light', dark: 'Dark' },
  format: 'Paste as',
  formats: { script: 'Script', iframe: 'Iframe', image: 'Image' },
  formatHints: {
    script: 'If scripts are off or stripped, readers still get the answer and a link.',
    iframe:
      'For sites that allow no scripts. The script in it is optional, and makes the frame follow its height.',
    image: 'For sites that allow neither scripts nor frames.',
  },
  terms: 'Free to use under the MIT license. Nothing is tracked, and no cookie is set.',
  save: (format: string) => `Download ${format}`,
  alt: 'Alt text',
  noRoll: 'An image shows a roll. Choose Roll, or a ruling that has an example.',
  notLegal: 'There is no image of this roll, because it is not legal. The preview says why.',
  noPng: 'This browser would not make the PNG. The SVG is the same picture.',
  snippet: 'Snippet',
  copy: 'Copy the snippet',
  copied: 'Snippet copied',
  selected: 'Selected: copy it from the box',
  preview: 'Preview',
  onceTapped: 'Once it is tapped',
  example: 'See an example FAQ page',
};
