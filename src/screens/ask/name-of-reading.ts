import type { FullReading } from '../../lookup/reading.js';
import type { RuleWords } from '../../text/words.js';

export function nameOfReading(
  reading: FullReading,
  { askText: text, questionOf }: RuleWords,
): string {
  switch (reading.kind) {
    case 'roll':
      return text.asRoll(reading);
    case 'dice':
      return text.asDice(reading);
    case 'battle':
      return text.asBattle(reading);
    case 'route':
      return text.asRoute(reading);
    case 'rule':
      return questionOf(reading.id);
    case 'too-long':
      return text.tooLong(reading.limit);
  }
}
