export const moreText = {
  stopBattle: 'Ferma la battaglia',
  oddsAndPlan: 'Probabilità e piani',
  rollOut: 'Lancia fino in fondo',
  rollOutHint:
    '«Lancia fino in fondo» lancia per te tutti i dadi di una battaglia. Prima conta le armate di entrambi.',
  settleFirst: 'Prima di fermare l’attacco, risolvi il lancio in corso o annullane i dadi.',
  special: 'Battaglie speciali e regole per esperti',
  isItLegal: 'Questo lancio è valido a Risk?',
};

/** How a linked battle may join the reader's own game. */
export const joinText = {
  ways: {
    'this-turn': {
      lead: 'Aggiungila a questo turno',
      hint: 'Viene dopo le battaglie combattute finora.',
    },
    'new-turn': {
      lead: 'Usala per aprire il prossimo turno',
      hint: 'Il conto dei tris resta com’è.',
    },
    'new-game': {
      lead: 'Usala per aprire una nuova partita',
      hint: 'Con «Annulla» ritrovi quella di prima.',
    },
  },
  settleOwnFirst:
    'Nella tua partita c’è un lancio ancora aperto. Prima risolvilo lì, poi torna qui.',
};

export const shareText = {
  share: 'Condividi',
  copyLink: 'Copia link',
  copied: 'Link copiato',
  copyThis: 'Copia questo testo per condividerlo',
};

export const fieldText = {
  howMany: 'numero',
  fewer: (what: string) => `${what}: togli 1`,
  more: (what: string) => `${what}: aggiungi 1`,
};
