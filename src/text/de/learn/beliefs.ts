import { inForce } from '../../../rulebook/case.js';
import type { InForce } from '../../../rulebook/ruling.js';
import type { BoxId } from '../../../rules/edition.js';
import type { BeliefId } from '../../../tutor/learn/belief.js';
import { TAUGHT } from '../../../tutor/learn/exercise.js';
import { MISCONCEPTION_TEXT } from '../misconceptions.js';

interface BeliefText {
  readonly belief: string;
  readonly truth: string | ((rules: InForce) => string);
}

const BELIEF_TEXT: Readonly<Record<BeliefId, BeliefText>> = {
  ...MISCONCEPTION_TEXT,
  // A lesson also meets this belief on rolls where one side lost both pairs.
  'first-pair-only': {
    ...MISCONCEPTION_TEXT['first-pair-only'],
    truth: 'Das zweite Paar zählt immer.',
  },
  'three-armies-roll-three': {
    belief: 'Drei Einheiten greifen mit drei Würfeln an, zwei mit zweien.',
    truth: 'Der Angreifer braucht mehr Einheiten als Würfel.',
  },
  'defender-keeps-one-back': {
    belief: 'Der Verteidiger hält eine Einheit zurück.',
    truth:
      'Nur der Angreifer hält eine Einheit zurück. Zwei Einheiten dürfen mit zwei Würfeln verteidigen.',
  },
  'defender-looks-first': {
    belief: 'Der Verteidiger darf erst den Angriffswurf abwarten.',
    truth: 'Beide Seiten sagen ihre Würfel an und würfeln dann gleichzeitig.',
  },
  'one-army-moves-in': {
    belief: 'Es reicht immer, eine Einheit nachzuziehen.',
    truth: 'Für jeden Würfel des letzten Angriffswurfs zieht mindestens eine Einheit nach.',
  },
  'defender-is-favorite': {
    belief: 'Der Gleichstand macht den Verteidiger zum Favoriten.',
    truth: 'Mehr Würfel wiegen schwerer als der Vorteil bei Gleichstand.',
  },
  'one-die-holds-better': {
    belief: 'Mit einem Würfel verteidigt man besser als mit zweien.',
    truth: 'Mit einem Würfel riskierst du pro Wurf weniger, hältst das Gebiet aber seltener.',
  },

  'claims-taken': {
    belief: 'Man darf jedes Gebiet besetzen.',
    truth: 'Du darfst nur ein freies Gebiet besetzen.',
  },
  'rounds-up': {
    belief: 'Bei übrigen Gebieten wird aufgerundet.',
    truth: 'Teile die Zahl deiner Gebiete durch drei. Der Rest verfällt.',
  },
  'counts-part-of-continent': {
    belief: 'Auch ein Teil eines Kontinents bringt einen Bonus.',
    truth: 'Ein Kontinent bringt nur dann einen Bonus, wenn er dir ganz gehört.',
  },
  'forgets-continent': {
    belief: 'Nur Gebiete bringen Einheiten.',
    truth: 'Dir gehört ganz Südamerika, und auch das bringt Einheiten.',
  },
  'forgets-least': {
    belief: 'Ein kleines Reich bekommt nur ein oder zwei Einheiten.',
    truth: 'Du bekommst immer mindestens drei Einheiten.',
  },
  miscounts: {
    belief: '',
    truth: 'Rechne eine Einheit für je drei Gebiete und dazu den Bonus für jeden ganzen Kontinent.',
  },
  'not-a-set': {
    belief: 'Drei beliebige Karten genügen.',
    truth: 'Ein Kartensatz besteht aus drei gleichen Karten oder aus einer von jeder Sorte.',
  },
  'trades-late': {
    belief: 'Einen Kartensatz darf man jederzeit eintauschen.',
    truth: 'Du tauschst zu Beginn deines Zugs ein, bevor du angreifst.',
  },
  'keeps-five-cards': {
    belief: 'Man darf beliebig viele Karten sammeln.',
    truth: 'Mit fünf oder mehr Karten musst du einen Kartensatz eintauschen.',
  },
  'not-yours': {
    belief: 'Neue Einheiten darf man überall hinstellen.',
    truth: 'Das Gebiet gehört dem Gegner. Deine Einheiten kommen in deine eigenen Gebiete.',
  },
  'attacks-from-rival': {
    belief: 'Man darf von überall aus angreifen.',
    truth: 'Das Gebiet gehört dem Gegner. Du greifst von einem eigenen Gebiet aus an.',
  },
  'fortifies-rival': {
    belief: 'Die Truppenbewegung darf in jedes Gebiet führen.',
    truth:
      'Das Gebiet gehört dem Gegner. Du bewegst Einheiten von einem eigenen Gebiet in ein anderes eigenes.',
  },
  'attacks-with-one': {
    belief: 'Eine einzelne Einheit darf angreifen.',
    truth: 'Eine Einheit muss zurückbleiben, also brauchst du für einen Angriff mindestens zwei.',
  },
  'no-border': {
    belief: 'Man darf jedes Gebiet angreifen.',
    truth: 'Die beiden Gebiete müssen sich berühren oder durch eine Linie verbunden sein.',
  },
  'attacks-after-fortifying': {
    belief: 'Nach der Truppenbewegung darf man wieder angreifen.',
    truth: 'Sobald du bei der Truppenbewegung bist, darfst du in diesem Zug nicht mehr angreifen.',
  },
  'moves-too-few': {
    belief: 'Es ist egal, wie viele Einheiten nachziehen.',
    truth: 'Zieh für jeden Würfel, den du gerade geworfen hast, mindestens eine Einheit nach.',
  },
  'leaves-none': {
    belief: 'Alle Einheiten dürfen das Gebiet verlassen.',
    truth: 'Eine Einheit muss immer zurückbleiben.',
  },
  'too-far': {
    belief: 'Einheiten darf man überallhin bewegen.',
    truth: ({ box, fortifyTo }) =>
      box && fortifyTo === 'neighbor'
        ? 'Die Truppenbewegung darf nur in ein angrenzendes Gebiet führen.'
        : 'Die Truppenbewegung darf nicht durch Gebiete des Gegners führen.',
  },
  'card-for-each': {
    belief: 'Jede Eroberung bringt eine Karte.',
    truth: 'Ein Zug bringt eine Karte, egal wie viele Gebiete du erobert hast.',
  },
  'miscounts-cards': {
    belief: '',
    truth: 'Ein Zug mit Eroberung bringt eine Karte, ein Zug ohne Eroberung keine.',
  },
};

export const beliefText = {
  belief: (id: BeliefId) => BELIEF_TEXT[id].belief,
  truth(id: BeliefId, box: BoxId | null = null) {
    const { truth } = BELIEF_TEXT[id];
    return typeof truth === 'string' ? truth : truth(inForce({ box, variant: TAUGHT }));
  },
};
