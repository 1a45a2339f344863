export const moreText = {
  stopBattle: 'Kampf stoppen',
  oddsAndPlan: 'Chancen und Pläne',
  rollOut: 'Zu Ende würfeln',
  rollOutHint:
    '„Zu Ende würfeln“ würfelt den ganzen Kampf für dich aus. Zähle vorher die Einheiten beider Seiten.',
  settleFirst:
    'Werte den offenen Wurf oder nimm seine Würfel zurück, bevor du den Angriff stoppst.',
  special: 'Sonderkämpfe und Profi-Regeln',
  isItLegal: 'Ist dieser Wurf bei Risiko erlaubt?',
};

/** How a linked battle may join the reader's own game. */
export const joinText = {
  ways: {
    'this-turn': { lead: 'In diesen Zug aufnehmen', hint: 'Er kommt nach den bisherigen Kämpfen.' },
    'new-turn': {
      lead: 'Nächsten Zug damit beginnen',
      hint: 'Die Zahl der Kartensätze bleibt erhalten.',
    },
    'new-game': {
      lead: 'Neues Spiel damit beginnen',
      hint: 'Mit „Zurück“ holst du das alte wieder.',
    },
  },
  settleOwnFirst:
    'In deinem Spiel ist noch ein Wurf offen. Werte ihn erst dort und komm dann wieder.',
};

export const shareText = {
  share: 'Teilen',
  copyLink: 'Link kopieren',
  copied: 'Link kopiert',
  copyThis: 'Zum Teilen kopieren',
};

export const fieldText = {
  howMany: 'Anzahl',
  fewer: (what: string) => `${what}: eins weniger`,
  more: (what: string) => `${what}: eins mehr`,
};
