import type { ROLLING } from '../../../rulebook/rolling.js';
import type { WordsFor } from '../../ruling-words.js';

export const rolling: WordsFor<typeof ROLLING> = {
  'attacker-dice': {
    question: 'Mit wie vielen Würfeln darf der Angreifer würfeln?',
    answer:
      'Der Angreifer würfelt mit einem bis drei Würfeln und braucht für jeden Würfel eine Einheit und dazu eine, die zurückbleibt.',
    points: {
      'one-from-two':
        'Aus einem Gebiet mit 2 Einheiten darfst du angreifen, und zwar mit einem Würfel.',
      'two-from-two':
        'Mit 2 Einheiten im Gebiet darfst du nicht mit zwei Würfeln angreifen, sondern nur mit einem.',
      'two-from-three': 'Mit 3 Einheiten im Gebiet darfst du mit zwei Würfeln angreifen.',
      'three-from-three':
        'Mit 3 Einheiten im Gebiet darfst du nicht mit drei Würfeln angreifen, sondern höchstens mit zwei.',
      'three-from-four':
        'Ab 4 Einheiten im Gebiet darfst du mit drei Würfeln angreifen, bei weniger Einheiten nicht.',
      'more-than-three':
        'Du darfst nicht mit mehr als drei Würfeln angreifen, egal wie viele Einheiten du hast.',
      'against-one': 'Du darfst auch eine einzelne Einheit mit drei Würfeln angreifen.',
      attacker:
        'Der Angreifer ist der Spieler, der am Zug ist, und würfelt mit bis zu drei Würfeln.',
    },
  },
  'defender-dice': {
    question: 'Mit wie vielen Würfeln darf der Verteidiger würfeln?',
    answer: ({ mostDice }) =>
      mostDice.defender === 2
        ? 'Der Verteidiger würfelt mit einem oder zwei Würfeln und braucht für zwei Würfel zwei Einheiten im Gebiet.'
        : 'Der Verteidiger würfelt mit einem bis drei Würfeln und braucht für jeden eine Einheit im Gebiet.',
    points: {
      'one-from-one':
        'Auch eine einzelne Einheit darf sich verteidigen, und zwar mit einem Würfel.',
      'two-from-one': 'Mit nur einer Einheit darf der Verteidiger nicht mit zwei Würfeln würfeln.',
      'two-from-two':
        'Mit 2 Einheiten darf der Verteidiger zwei Würfel nehmen, denn bei ihm muss keine zurückbleiben.',
      three: ({ mostDice }) =>
        mostDice.defender > 2
          ? 'Ab 3 Einheiten darf der Verteidiger mit drei Würfeln würfeln.'
          : 'Der Verteidiger darf nicht mit drei Würfeln würfeln, egal wie viele Einheiten dort stehen.',
      'against-one':
        'Der Verteidiger darf auch gegen einen einzelnen Angriffswürfel zwei Würfel nehmen.',
      'help-from-next-door':
        'Der Verteidiger darf keine Einheiten aus anderen Gebieten zu Hilfe holen.',
      defender: 'Der Verteidiger ist der Spieler, dessen Gebiet angegriffen wird.',
    },
    elsewhere: { three: 'Der Verteidiger würfelt mit bis zu drei Würfeln.' },
  },
  'fewer-dice': {
    question: 'Musst du mit all deinen Würfeln würfeln?',
    answer:
      'Jede Seite darf weniger Würfel nehmen, als ihr zustehen, und entscheidet das vor jedem Wurf neu.',
    points: {
      attack: 'Der Angreifer darf weniger Würfel nehmen, als seine Einheiten erlauben.',
      defense: 'Der Verteidiger darf auch mit nur einem Würfel würfeln.',
      change: 'Du darfst die Zahl deiner Würfel von Wurf zu Wurf ändern.',
      match: 'Du musst nicht so viele Würfel nehmen wie die Gegenseite.',
    },
  },
  announce: {
    question: 'Wer sagt zuerst an, und wer würfelt zuerst?',
    answer: ({ defenderAnnouncesFirst }) =>
      defenderAnnouncesFirst
        ? 'Der Verteidiger sagt seine Würfel an, bevor der Angreifer würfelt, darf dessen Wurf also nicht abwarten.'
        : 'Beide Seiten sagen ihre Würfel an und würfeln dann gleichzeitig, der Verteidiger darf den Wurf des Angreifers also nicht abwarten.',
    points: {
      'name-territories':
        'Vor dem Würfeln muss der Angreifer sagen, welches Gebiet angreift und welches angegriffen wird.',
      'say-dice': ({ defenderAnnouncesFirst }) =>
        defenderAnnouncesFirst
          ? 'Der Verteidiger muss die Zahl seiner Würfel ansagen, bevor der Angreifer würfelt.'
          : 'Beide Seiten müssen die Zahl ihrer Würfel ansagen, bevor jemand würfelt.',
      together: 'Beide Seiten müssen gleichzeitig würfeln.',
      'look-first':
        'Der Verteidiger darf nicht erst den Wurf des Angreifers abwarten und dann die Zahl seiner Würfel wählen.',
      'change-after': 'Sind die Würfel gefallen, darfst du keinen mehr dazunehmen oder weglassen.',
      'who-first': 'Zuerst sagt der Angreifer die Zahl seiner Würfel an, dann der Verteidiger.',
      announcing: ({ defenderAnnouncesFirst }) =>
        defenderAnnouncesFirst
          ? 'Ansagen heißt, als Angreifer die beiden Gebiete zu nennen und als Verteidiger die Zahl deiner Würfel.'
          : 'Ansagen heißt, vor dem Wurf zu sagen, welches Gebiet du mit wie vielen Würfeln angreifst.',
    },
    elsewhere: {
      attackerChooses: 'Der Angreifer wählt zuerst.',
      attackerRolls:
        'Der Angreifer würfelt zuerst, was dafür spricht, dass der Verteidiger den Wurf sehen darf, bevor er wählt.',
    },
  },
  'cocked-dice': {
    question: 'Was ist, wenn ein Würfel schief liegt oder vom Tisch fällt?',
    answer: 'Würfle diesen Würfel neu und lass die anderen liegen.',
    points: {
      'off-the-table': 'Ein Würfel, der vom Tisch fällt, zählt nicht, also würfle ihn neu.',
      tilted: 'Ein Würfel, der nicht flach aufliegt, zählt nicht, also würfle ihn neu.',
      'the-others': 'Würfle nur den verunglückten Würfel neu und lass die anderen liegen.',
      cocked:
        'Ein Würfel steht auf der Kippe, wenn er so schief liegt, dass keine Seite eindeutig oben ist.',
    },
  },
  misrolls: {
    question: 'Was ist, wenn jemand mit zu vielen Würfeln oder zu früh würfelt?',
    answer: 'Beide Seiten sagen die Zahl ihrer Würfel an, und dann würfeln beide neu.',
    points: {
      'too-many': 'Ein Wurf mit zu vielen Würfeln zählt nicht, also würfeln beide Seiten neu.',
      'too-early':
        'Würfelt jemand, bevor die Gegenseite bereit ist, zählt der Wurf nicht, und beide würfeln neu.',
      unnamed:
        'Hat der Angreifer vorher nicht beide Gebiete genannt, darf der Verteidiger einen neuen Wurf verlangen.',
    },
  },
};
