import { type Language, LANGUAGES } from '../text/language.js';
import { fold, wordsOf } from './spelling.js';

/** Each language's commonest small words and words of the game, where no other of these has them. */
const TELLING_WORDS: Readonly<Record<Language | 'other', string>> = {
  en: `the of and to is are can cant how what who when with does do if my many for it or you have much
    he his from get after tie ties dice roll rolls rolled attack attacker defend defender army armies
    troops card cards trade turn wins win move territory territories fortify players goes first
    rule rules continent continents reinforcements attacking defending fortifying capture border wild same two three one that this
    we they not at on or be it out all go hes his her about there which where why should`,
  de: `der das und ist wie viel viele vielen kann darf wer bei mit ich ein eine einen einem wenn nicht
    wird muss wann welche auf oder gibt gibts bekommt bekomme kriege krieg fur fuer nach zu zum vom von
    den dem sind habe hab wo warum wieviel wieviele noch nur auch mein meine meinen durfen werden
    passiert zahlt geht fangt faengt beginnt gewinnt gegen wurfel wuerfel wurfeln wuerfeln gewurfelt
    gleichstand unentschieden angreifer verteidiger angreifen verteidigen angriff karte karten armee
    armeen einheit einheiten truppen gebiet gebiete lander laender tauschen eintauschen spieler spiel
    regeln zug auftrag erobern erobert nachziehen verstarkung verstaerkung truppenbewegung pasch
    gleich augenzahl zaehlt erlaubt verteilen verschieben kontinente kampf figuren keine mehr ohne
    weniger wert einer beide stapel gewonnen zwischen welchem welchen wofur regel anleitung`,
  it: `il gli che chi quanti quante quanto puo posso devo deve della delle dei degli di sono nel nella
    cosa succede ho ha ogni dopo anche piu mio miei alla fine inizio inizia comincia vince contro
    prendo vale valgono fare essere perche dadi pareggio parita attaccante difensore attaccare attacco
    difesa difendere armata armate carri carrarmati territorio territori stati tris jolly obiettivo
    obiettivi rinforzi spostamento spostare giocatori giocatore gioco gioca regole conquistare lancio
    tiro tira lancia tirare lanciare mazzo pescare pesca confinano confinanti carrarmatini continente continenti
    quale quali mia suo sua tutti fanno conta stato pedine meglio permesse possiamo siamo sposto`,
  other: `les une est qui que combien peut avec pour dans quand sont armees gagne cartes je faut
    comment cas egalite el los las quien cuantos cuantas puede para cuando como dados gana ejercitos
    tropas empate en de por quem quantos pode com nao uma exercitos ganha het een hoeveel niet mag ik
    bij van dobbelstenen wint legers hoe kto ile czy jak kosci vem hur manga och att vinner`,
};

/** These are Italian, but Spanish or French too. */
const SHARED_WITH_ITALIAN = `le la una con se si del quando carte turno dado`;

/** The language that a text is plainly in, if that is not the one in force. */
export function otherLanguageOf(typed: string, inForce: Language): Language | 'other' | undefined {
  const words = fold(typed).match(/\p{L}+/gu) ?? [];
  if (words.filter((word) => !/\p{Script=Latin}/u.test(word)).length > words.length / 2) {
    return 'other';
  }

  // In German, a long word also tells inside another: "Angriffswürfel".
  function countIn(list: string) {
    const known = wordsOf(list);
    const parts = list === TELLING_WORDS.de ? known.filter((it) => it.length > 5) : [];
    return words.filter((word) => known.includes(word) || parts.some((it) => word.includes(it)))
      .length;
  }
  function scoreOf(language: Language | 'other') {
    const own = countIn(TELLING_WORDS[language]);
    const shares = language === 'it' || (language === 'other' && own > 0);
    return own + (shares ? countIn(SHARED_WITH_ITALIAN) : 0);
  }
  const [likeliest = inForce] = [...LANGUAGES, 'other' as const].toSorted(
    (one, other) => scoreOf(other) - scoreOf(one),
  );
  const lead = scoreOf(likeliest) - scoreOf(inForce);
  const isUnopposed = scoreOf(inForce) === 0 && likeliest !== 'other';
  return lead >= (isUnopposed ? 1 : 2) ? likeliest : undefined;
}
