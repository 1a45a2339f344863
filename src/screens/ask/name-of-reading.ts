import type { FullReading } from '../../lookup/reading.js';
import { questionOf } from '../../text/rulings/rulings.js';
import { askText as text } from '../../text/ask.js';

export function nameOfReading(reading: FullReading): string {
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
