import { memo, useDeferredValue } from 'react';
import { useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Stage } from '../../components/Stage.js';
import { goTo, seek } from '../../store/navigation.js';
import { useAct, useHost, useTitle, useTutor } from '../context.js';
import { late } from '../late.js';
import { useIsStale } from '../shared/use-stale.js';
import { LateWalkthrough } from '../walkthrough/LateWalkthrough.js';
import { Ending } from './Ending.js';
import { Keypad } from './Keypad.js';
import { Panel } from './Panel.js';
import { TableBoard } from './TableBoard.js';
import { DrawnBattle, useBattle, useLatestBattle } from './use-battle.js';
import { useTyping } from './use-typing.js';
import './TableScreen.css';

const BoardOnly = late(async () => (await import('../walkthrough/BoardOnly.js')).BoardOnly);
const More = late(async () => (await import('./More.js')).More);
const Odds = late(async () => (await import('./Odds.js')).Odds);
const Log = late(async () => (await import('./Log.js')).Log);
const TurnScreen = late(async () => (await import('../turn/TurnScreen.js')).TurnScreen);
const Join = late(async () => (await import('./Join.js')).Join);
const StillOn = late(async () => (await import('../turn/questions.js')).StillOn);
const Dispute = late(async () => (await import('./Dispute.js')).Dispute);

/** One roll or a whole turn, with or without counted armies. */
export function TableScreen() {
  const { VIEW_NAMES, tableText: text } = useWords();
  const { wantsBoardOnly } = useHost();
  const act = useAct();
  const latest = useLatestBattle();
  const deferred = useDeferredValue(latest);
  const { roll } = latest;
  const isOwn = useTutor((state) => state.page.preview === null);
  const isStale = useIsStale();
  const subject = useTutor((state) => state.page.subject);
  const cursor = useTutor((state) => state.page.cursor);
  useTitle(VIEW_NAMES.battle);

  if (isOwn && isStale) return <StillOn />;
  if (roll && wantsBoardOnly) return <BoardOnly roll={roll} />;
  if (roll && subject === 'why') {
    const close = () => act(goTo('battle'));
    return (
      <LateWalkthrough
        roll={roll}
        cursor={cursor}
        onSeek={(frame) => act(seek(frame))}
        onClose={close}
        wayOn={
          <Button look="primary" onClick={close}>
            {text.back}
          </Button>
        }
      />
    );
  }
  if (subject === 'end') return <TurnScreen />;
  if (subject === 'log' || /^\d+$/.test(subject ?? '')) return <Log />;
  // Paint a new verdict first and the board a frame later, so that the verdict shows sooner.
  const isNews = roll && !deferred.roll && subject === null;
  return (
    <DrawnBattle value={isNews ? deferred : latest}>
      <Table subject={subject} />
    </DrawnBattle>
  );
}

const Table = memo(function Table({ subject }: { readonly subject: string | null }) {
  const { VIEW_NAMES, previewText, tableText: text } = useWords();
  const { battle, roll } = useBattle();
  const canJoin = useTutor(({ page }) => page.preview?.isRoll === false);
  const panel = panelOf();
  const area = useTyping(!panel && !battle.isOver);

  function panelOf() {
    if (subject === 'more') {
      return (
        <Panel title={text.more}>
          <More />
        </Panel>
      );
    }
    if (subject === 'use' && canJoin) {
      return (
        <Panel title={previewText.where} closeLabel={text.cancel}>
          <Join />
        </Panel>
      );
    }
    if (subject === 'odds') {
      return (
        <Panel title={text.odds}>
          <Odds />
        </Panel>
      );
    }
    return (
      roll &&
      subject === 'dispute' && (
        <Panel title={text.disagree}>
          <Dispute roll={roll} />
        </Panel>
      )
    );
  }

  return (
    <div ref={area} className="at-table" data-subject={panel ? subject : null} tabIndex={-1}>
      <h2 className="unseen">{VIEW_NAMES.battle}</h2>
      <Stage board={<TableBoard hasKeys={!panel && !battle.isOver} hasLinks={!panel} />}>
        {panel || (battle.isOver ? <Ending /> : <Keypad />)}
      </Stage>
    </div>
  );
});
