import { fold, wordsOf } from './spelling.js';

/** Common words of the other languages that Risk is most played in, chosen not to be English. */
const FOREIGN = new Set(
  wordsOf(`der das und ist wie viele vielen kann darf wer bei mit ich ein eine wenn nicht wird muss wurfel
    gewinnt karten armeen wann welche auf oder gibt bekommt
    le les des une est qui que combien peut avec pour dans quand sont armees gagne cartes je du faut
    comment cas
    el los las una quien cuantos cuantas puede con para cuando como dados gana ejercitos tropas en de se
    si del por
    il gli che chi quanti quante puo dadi vince armate carte della di sono nel posso quando
    quem quantos pode com nao um uma exercitos ganha
    het een hoeveel wie niet mag ik bij van dobbelstenen wint legers hoe
    kto ile czy jak sie kosci vem hur manga och att vinner`),
);
const ENGLISH = new Set(
  wordsOf(`the of and to is are can how what who when i you with does do if my many for it or`),
);

/** Whether a text is plainly in another language. */
export function isForeign(typed: string): boolean {
  const words = fold(typed).match(/\p{L}+/gu) ?? [];
  const count = (isOne: (word: string) => boolean) => words.filter(isOne).length;
  const otherScript = count((word) => !/\p{Script=Latin}/u.test(word));
  const english = count((word) => ENGLISH.has(word));
  return otherScript > words.length / 2 || count((word) => FOREIGN.has(word)) >= english + 2;
}
