import type { OPTIONS } from '../../../rulebook/options.js';
import { byBox, type Sentences, type WordsFor } from '../../ruling-words.js';

/** Today's box follows the 1993 one where nothing else is known of it. The other two booklets have no such rule. */
const unlessAbsent = (rule: string, absent: string): Sentences =>
  byBox(rule, { 'germany-2004': absent, risiko: absent });

export const options: WordsFor<typeof OPTIONS> = {
  'card-reroll': {
    question: 'Darfst du mit einer Karte neu würfeln?',
    answer: unlessAbsent(
      'Der Verteidiger darf nie neu würfeln, und der Angreifer darf es nur nach einer optionalen Profi-Regel von 1993.',
      'Einen gültigen Wurf darf niemand wiederholen, weder mit noch ohne Karte.',
    ),
    margin: 'In der Ausgabe von 2003/04 gibt es diese Möglichkeit nicht.',
    detail: unlessAbsent(
      'Die Anleitung erlaubt das einmal pro Kampf, was wir als einmal pro Wurf verstehen. Wessen Würfel gemeint ist, sagt sie nicht, deshalb würfelt dieser Tutor den des Angreifers neu.',
      '',
    ),
    points: {
      defender: 'Der Verteidiger darf nicht neu würfeln, weder mit noch ohne Karte.',
      attacker: 'Im Standardspiel darf der Angreifer nicht neu würfeln, weder mit noch ohne Karte.',
      'expert-rule':
        'Nach einer optionalen Regel von 1993 darf der Angreifer einen Würfel neu würfeln, wenn er eine der beiden Gebietskarten zeigt.',
      'keep-the-card':
        'Nach dieser optionalen Regel behältst du die Karte, die du zum Neuwürfeln vorgezeigt hast.',
      'both-cards':
        'Auch mit den Karten beider Gebiete darfst du kein zweites Mal neu würfeln, selbst nach der optionalen Regel nicht.',
      reroll:
        'Neu würfeln heißt, einen Würfel noch einmal zu werfen, was das Standardspiel nach einem gültigen Wurf nicht erlaubt.',
    },
  },
  commander: {
    question: 'Was bewirkt der Kommandant?',
    answer: unlessAbsent(
      'Der Kommandant ist eine optionale Profi-Regel von 1993, nach der der Angreifer einmal pro Zug einen gerade geworfenen Würfel auf die 6 drehen darf.',
      'In dieser Ausgabe gibt es keinen Kommandanten, also darf niemand einen Würfel ändern.',
    ),
    margin: 'In der Ausgabe von 2003/04 gibt es keinen Kommandanten.',
    detail: ({ defenseModifier }) =>
      defenseModifier ? 'Die Verteidigungswürfel werden vor dem Vergleich verändert.' : '',
    points: {
      standard:
        'Im Standardspiel darfst du keinen Würfel auf die 6 drehen, denn dort gibt es keinen Kommandanten.',
      twice: 'Du darfst den Kommandanten höchstens einmal pro Zug einsetzen.',
      defender: 'Der Verteidiger darf den Kommandanten nicht einsetzen.',
      'against-a-six': ({ tiesGoTo }) =>
        tiesGoTo === 'defender'
          ? 'Auch die 6 des Kommandanten verliert gegen eine 6 des Verteidigers.'
          : 'Die 6 des Kommandanten gewinnt bei Gleichstand gegen eine 6 des Verteidigers.',
    },
  },
  editions: {
    question: 'Wird in anderen Ausgaben anders gewürfelt?',
    answer:
      'In manchen Ausgaben wird anders gewürfelt: RisiKo! erlaubt drei Verteidigungswürfel, Risk Legacy verändert ihre Augenzahl, und in der App Global Domination würfelt eine Hauptstadt mit drei Würfeln, und Zombies verlieren bei Gleichstand.',
    detail:
      'Wähle deine Ausgabe, dann richten sich auch alle anderen Regeln danach. Die Ausgaben von 2008 und 2010, mit Sternen auf den Karten, behandeln wir nicht.\nWürfe in Herr der Ringe, Star Wars, Game of Thrones oder 2210 A.D. wertet dieser Tutor nicht, ebenso wenig solche mit den Belohnungswürfeln von 2008 oder mit Balanced Blitz, denn unsere Quellen dazu sind unvollständig.',
    points: {
      'risk-boxes':
        'Die aktuelle Ausgabe und die Ausgaben von 1993 und 2003/04 werten einen Wurf alle gleich.',
    },
    elsewhere: {
      eightSided:
        'Kommandanten und die Verteidiger einer Raumstation würfeln mit achtseitigen Würfeln.',
      knights:
        'Jeder Ritter erhöht den höchsten Würfel um eins, auch über sechs hinaus. Belagerungsmaschinen und Befestigungen bringen achtseitige Würfel.',
      missiles:
        'Jeder Spieler kann mit einer Rakete einen Würfel zu einer 6 machen, die sich nicht mehr ändern lässt.',
      leaders: 'Ein Anführer erhöht den höchsten Würfel um eins.',
    },
  },
  'expert-rules': {
    question: 'Welche Profi-Regeln gibt es?',
    answer: ({ hasExpertRules }) =>
      hasExpertRules
        ? 'Die Ausgabe von 1993 hat fünf optionale Profi-Regeln: langsamer steigende Kartenwerte, eine freiere Truppenbewegung, eine Obergrenze von 12 Einheiten, den Neuwurf per Karte und den Kommandanten.'
        : 'Für diese Ausgabe sind uns keine Profi-Regeln bekannt.',
    margin: 'Für die aktuelle Ausgabe und die von 2003/04 sind keine bekannt.',
    detail: byBox('', {
      risiko:
        'Sie hat aber zwei eigene Varianten: das Spiel auf Zeit und eine Einheit mehr für alle in jedem Zug (S. 11, 12).',
    }),
    points: {
      mix: 'Ihr dürft jede Profi-Regel von 1993 auch ohne die anderen spielen.',
      'leave-out': 'Die Profi-Regeln von 1993 gelten nur, wenn ihr euch darauf einigt.',
    },
  },
};
