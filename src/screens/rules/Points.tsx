import { useRuleWords } from '../../components/parts.js';
import { PointList } from '../../components/PointList.js';
import { type Case, markOf } from '../../rulebook/case.js';
import { useRules } from '../context.js';

interface Props {
  readonly hasHeading: boolean;
  readonly cases: readonly Case[];
}

export function Points({ hasHeading, cases }: Props) {
  const { rulesText: text, sentenceOf } = useRuleWords();
  const edition = useRules();
  const areHouseRules = cases.every((it) => markOf(it, edition) === 'suggestion');
  const points = cases.map((it) => {
    const [mark, says] = [markOf(it, edition), sentenceOf(it, edition)];
    return { mark, says: mark === 'suggestion' && !areHouseRules ? text.houseRule(says) : says };
  });
  return (
    <div>
      {(hasHeading || areHouseRules) && (
        <p className="eyebrow points-heading">{areHouseRules ? text.houseRules : text.more}</p>
      )}
      <PointList points={points} />
    </div>
  );
}
