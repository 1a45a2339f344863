import { Menu } from '../../components/Menu.js';
import { isRulingId, TOPICS } from '../../rulebook/rulebook.js';
import { TOPIC_WORDS } from '../../text/en/rulings/rulings.js';
import { questionOf } from '../../text/en/answers.js';
import { SIDES, type BySide, type Side } from '../../rules/side.js';
import { planText } from '../../text/en/odds.js';
import { embedText as text } from './text.js';
import { nameOfChapter } from '../../text/en/learn/course.js';
import { rulesText } from '../../text/en/rules-page.js';
import { CHAPTERS } from '../../tutor/learn/lessons.js';
import { type Picked, RULES_PAGES } from './pick.js';

interface Props {
  readonly picked: Picked;
  readonly onChange: (change: Partial<Picked>) => void;
}

/** The fields that say which ruling, roll, lesson or battle. */
export function Subject({ picked, onChange }: Props) {
  switch (picked.kind) {
    case 'ruling':
      return (
        <Menu
          label={text.ruling}
          choices={RULES_PAGES}
          nameOf={nameOfPage}
          chosen={picked.rule}
          onChoose={(rule) => onChange({ rule })}
        />
      );
    case 'lesson':
      return (
        <Menu
          label={text.lesson}
          choices={CHAPTERS}
          nameOf={nameOfChapter}
          chosen={picked.lesson}
          onChoose={(lesson) => onChange({ lesson })}
        />
      );
    case 'roll':
      return (
        <>
          <Sides
            labelOf={text.dice}
            typed={picked.dice}
            onType={(dice) => onChange({ dice, changes: '' })}
          />
          <Sides
            labelOf={text.rollArmies}
            typed={picked.rollArmies}
            onType={(rollArmies) => onChange({ rollArmies })}
          />
        </>
      );
    case 'battle':
      return (
        <>
          <Sides
            labelOf={text.armies}
            typed={picked.armies}
            onType={(armies) => onChange({ armies })}
          />
          <label className="embed-field">
            <span className="label">{planText.stopAt}</span>
            <input
              className="field"
              autoComplete="off"
              value={picked.stopAt}
              onChange={({ target }) => onChange({ stopAt: target.value })}
            />
          </label>
        </>
      );
    default:
      return <p className="hint">{text.about[picked.kind]}</p>;
  }
}

function nameOfPage(page: string): string {
  if (isRulingId(page)) return questionOf(page);
  const topic = TOPICS.find(({ id }) => page === `topic/${id}`);
  return topic ? TOPIC_WORDS[topic.id].name : rulesText.reference;
}

interface SidesProps {
  readonly labelOf: (side: Side) => string;
  readonly typed: BySide<string>;
  readonly onType: (typed: BySide<string>) => void;
}

function Sides({ labelOf, typed, onType }: SidesProps) {
  return (
    <div className="by-side">
      {SIDES.map((side) => (
        <label key={side} className="embed-field">
          <span className="label">{labelOf(side)}</span>
          <input
            className="field"
            autoComplete="off"
            value={typed[side]}
            onChange={(event) => onType({ ...typed, [side]: event.target.value })}
          />
        </label>
      ))}
    </div>
  );
}
