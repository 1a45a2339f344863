import type { WINNING } from '../../../rulebook/winning.js';
import { inWords } from '../wording.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

const CARD_DECIDES = 'Decide il testo della tua carta, perché il regolamento non lo dice.';
const unlessLeftToCard = (rule: string) =>
  byBox(rule, { 'germany-2004': CARD_DECIDES, risiko: CARD_DECIDES });
const NO_CAPITALS = 'Capital Risk non fa parte di questa edizione, che non ha quartieri generali.';
// A mission and an objective are both an "obiettivo", so the two boxes share these.
const DESTROYED_BY_ANOTHER =
  'Se un altro distrugge il colore che devi eliminare, decide la tua carta obiettivo: il regolamento non lo dice.';
const COLOR_NOT_IN_PLAY =
  'Se nessuno ha il colore che devi eliminare, decide la tua carta obiettivo: il regolamento non lo dice.';

export const winning: WordsFor<typeof WINNING> = {
  winning: {
    question: 'Come si vince?',
    answer: ({ goal }) =>
      goal === 'world'
        ? 'Vinci quando possiedi tutti i 42 territori.'
        : 'Vinci se raggiungi il tuo obiettivo segreto prima degli altri.',
    detail: byBox(
      'La partita con gli obiettivi, Capital Risk e la partita a due hanno condizioni di vittoria proprie.',
      {
        current: 'Se giocate con gli obiettivi, vinci invece raggiungendo il tuo.',
        'germany-2004':
          'La partita con gli obiettivi, quella a squadre e quella a due hanno condizioni di vittoria proprie.',
        risiko: '',
      },
    ),
    points: {
      'whole-world': ({ goal }) =>
        goal === 'world'
          ? 'Nel gioco standard, per vincere devi eliminare tutti gli altri giocatori.'
          : 'Per vincere non occorre conquistare il mondo: basta raggiungere il tuo obiettivo.',
      'most-territories': ({ hasTimedEnding }) =>
        hasTimedEnding
          ? 'Non puoi vincere solo perché hai più territori di tutti: anche nel finale a tempo contano i Punti Vittoria.'
          : 'Non puoi vincere solo perché hai più territori o più continenti di tutti.',
    },
    elsewhere: { objective: 'Si vince raggiungendo un obiettivo segreto.' },
  },
  'ending-early': {
    question: 'E se dovete smettere prima, o qualcuno se ne va?',
    answer: ({ hasTimedEnding }) =>
      hasTimedEnding
        ? 'Con il finale a tempo (Time Attack), che è facoltativo, si completa il giro e vince chi totalizza più Punti Vittoria con i suoi territori.'
        : 'Per smettere prima, completate il giro e date la vittoria a chi ha più territori.',
    points: {
      'out-of-time': ({ hasTimedEnding }) =>
        hasTimedEnding
          ? 'Se avete concordato un limite di tempo, completate il giro e sommate i Punti Vittoria dei vostri territori.'
          : 'Se non avete più tempo, completate il giro, e vince chi ha più territori.',
      leaver:
        'Quando un giocatore se ne va, le sue armate restano sulla plancia e si difendono soltanto.',
      'hand-over':
        'Chi lascia la partita non può cedere i suoi territori o le sue carte a un altro giocatore.',
    },
  },
  missions: {
    question: 'Come funzionano gli obiettivi segreti?',
    answer({ missionsEach, goal }) {
      if (goal === 'objective') {
        return 'In ogni partita ciascuno riceve un obiettivo segreto, e vince il primo che raggiunge il suo.';
      }
      return missionsEach === 1
        ? 'Nella partita con gli obiettivi ciascuno riceve un obiettivo segreto, e vince il primo che raggiunge il suo e lo mostra.'
        : `Nella partita con gli obiettivi ciascuno riceve ${inWords(missionsEach)} obiettivi segreti, e vince il primo che li raggiunge tutti.`;
    },
    margin: 'Nell’edizione 2003-04 ciascuno ne riceve quattro e deve raggiungerli tutti.',
    detail: byBox('Servono almeno tre giocatori, e i territori si distribuiscono.', {
      'germany-2004': 'Vince anche chi possiede tutti i 42 territori.',
      risiko: '',
    }),
    points: {
      secret: ({ missionsEach }) =>
        missionsEach === 1
          ? 'Il tuo obiettivo resta segreto agli altri giocatori mentre cerchi di raggiungerlo.'
          : 'I tuoi obiettivi restano segreti finché non ne hai raggiunti tre, poi devi mostrare l’ultimo.',
      swap: 'Non puoi cambiare il tuo obiettivo con un altro, per quanto diventi difficile.',
      inherit: 'Non puoi ereditare l’obiettivo di un giocatore che elimini.',
      mission:
        'Un obiettivo, o missione, è una carta segreta che ti dice che cosa devi fare per vincere.',
    },
  },
  'mission-done': {
    question: 'Quando è raggiunto un obiettivo?',
    answer({ missionsEach, goal }) {
      if (goal === 'objective') return 'Vinci nel momento in cui raggiungi il tuo obiettivo.';
      return missionsEach === 1
        ? 'Un obiettivo dà la vittoria appena lo raggiungi e ne mostri la carta.'
        : `Dichiari un obiettivo mostrandone la carta dopo averlo raggiunto, al massimo uno per turno, e per vincere servono tutti e ${inWords(missionsEach)}.`;
    },
    margin: 'Nell’edizione 2003-04 ne servono quattro, dichiarati uno per turno.',
    detail: byBox('È il testo della carta a decidere che cosa conta.', {
      'germany-2004':
        'È il testo della carta a decidere che cosa conta. Una volta raggiunto, un obiettivo resta raggiunto.',
    }),
    points: {
      'at-once': 'Vinci appena raggiungi il tuo obiettivo, senza doverlo mantenere per un giro.',
      show: 'Devi mostrare la carta del tuo obiettivo, per dimostrare di averlo raggiunto.',
      'by-fortifying':
        'Puoi raggiungere un obiettivo anche piazzando o spostando armate, non solo attaccando.',
      'out-of-turn':
        'Puoi vincere nel turno di un altro giocatore, se la sua mossa completa il tuo obiettivo.',
    },
    elsewhere: {
      twoAtOnce: 'Se due obiettivi sono raggiunti insieme, vince chi ha fatto la conquista.',
    },
  },
  'mission-list': {
    question: 'Quali obiettivi ci sono?',
    answer: ({ missionCards }) =>
      missionCards
        ? `Ci sono ${missionCards} obiettivi, ognuno descritto sulla propria carta.`
        : 'Ogni obiettivo è descritto sulla propria carta.',
    margin: 'Nell’edizione 2003-04 sono 28.',
    detail: 'Il regolamento non li elenca.',
    points: {
      'look-at-the-rest':
        'Nessuno può guardare gli obiettivi non distribuiti: tornano coperti nella scatola.',
      wording: 'È il testo della tua carta a decidere che cosa richiede il tuo obiettivo.',
    },
    elsewhere: {
      fourteen:
        'Sono 14. Possedere il Nord America insieme all’Africa, oppure all’Oceania. Possedere l’Asia insieme al Sud America, oppure all’Africa. Possedere l’Europa insieme al Sud America, oppure all’Oceania, più un terzo continente a scelta. Possedere 24 territori, oppure 18 con due armate su ciascuno. O ancora distruggere un colore: un obiettivo per ognuno dei sei.',
    },
  },
  'mission-colors': {
    question: 'Come funziona l’obiettivo di distruggere un colore?',
    answer: unlessLeftToCard(
      'L’obiettivo di distruggere un colore vale anche se a distruggerlo è qualcun altro.',
    ),
    margin: 'Il regolamento 2003-04 lascia decidere alla carta.',
    detail: byBox('Se la tua carta dice diversamente, segui la carta.', {
      'germany-2004': '',
      risiko: '',
    }),
    points: {
      'by-another': byBox(
        'Raggiungi l’obiettivo di distruggere un colore anche se è un altro giocatore a eliminarne l’ultima armata.',
        { 'germany-2004': DESTROYED_BY_ANOTHER, risiko: DESTROYED_BY_ANOTHER },
      ),
      'unused-color': byBox(
        'Gli obiettivi contro i colori che non sono in gioco si tolgono prima di distribuire le carte.',
        { 'germany-2004': COLOR_NOT_IN_PLAY, risiko: COLOR_NOT_IN_PLAY },
      ),
      'own-color':
        'Se ti capita il tuo stesso colore, fai quello che dice la carta, o, se non dice nulla, punta a possedere 24 territori.',
    },
    elsewhere: { ownColor: 'Se ti capita il tuo stesso colore, devi possedere 24 territori.' },
  },
  'capital-risk': {
    question: 'Come funziona Capital Risk?',
    answer: byBox(
      'In Capital Risk ognuno sceglie un quartier generale, e vinci se conquisti tutti gli altri mentre possiedi il tuo.',
      {
        'germany-2004': NO_CAPITALS,
        risiko: NO_CAPITALS,
      },
    ),
    margin: 'L’edizione 2003-04 non ha questa variante.',
    detail: byBox(
      'Se siete tutti d’accordo, bastano due quartieri generali avversari qualsiasi se giocate in quattro, e tre qualsiasi se siete di più.',
      {
        'germany-2004': '',
        risiko: '',
      },
    ),
    points: {
      'play-on':
        'Puoi continuare a giocare dopo aver perso il quartier generale: perderlo non ti elimina.',
      'win-without': 'Non puoi vincere se non possiedi il tuo quartier generale.',
      bonus: 'Nel gioco da tavolo un quartier generale non ha né dadi né armate in più.',
      'in-a-set': 'Non puoi usare in un tris la carta di un quartier generale.',
      headquarters:
        'Il quartier generale, o capitale, è il territorio che scegli come tuo da proteggere in Capital Risk.',
    },
    elsewhere: {
      threeDice:
        'Le capitali si difendono con tre dadi. Puoi scegliere questa battaglia speciale nella schermata «Battaglia».',
    },
  },
  alliances: {
    question: 'Alleanze e patti sono permessi?',
    answer: 'Niente ti vieta di fare un patto, e niente obbliga qualcuno a rispettarlo.',
    points: {
      make: 'Puoi stringere un’alleanza o una tregua, e parlare in tutta libertà.',
      break: 'Puoi rompere un patto o attaccare un alleato in qualsiasi momento, senza penalità.',
      'give-cards': 'Non puoi dare o prestare carte a un altro giocatore, né scambiarle con lui.',
      'give-armies': 'Non puoi dare o prestare armate o territori a un altro giocatore.',
      alliance:
        'Un’alleanza è una promessa tra giocatori di aiutarsi o risparmiarsi, e le regole non obbligano mai a mantenerla.',
    },
    elsewhere: { welcome: 'Patti e trattative al tavolo sono benvenuti.' },
  },
  forgotten: {
    question: 'E se dimentichi la carta o le armate?',
    answer:
      'Prendi quello che hai dimenticato, purché il giocatore successivo non abbia ancora lanciato i dadi.',
    points: {
      card: 'Per una carta dimenticata è troppo tardi quando il giocatore successivo ha lanciato i dadi, ma non prima.',
      armies:
        'Puoi ancora piazzare dopo gli attacchi le armate dimenticate, ma solo finché il giocatore successivo non ha lanciato.',
      fortifying:
        'Puoi ancora fare uno spostamento strategico dimenticato, ma solo finché il giocatore successivo non ha lanciato.',
      'take-back':
        'Puoi spostare le armate appena piazzate, ma solo finché non lanci i dadi del tuo primo attacco.',
      'house-rule':
        'Una regola della casa è quella che concordate al tavolo, dove il regolamento tace o preferite fare diversamente.',
    },
  },
};
