import { useRuleWords, usePanelWords, useWords } from '../../components/parts.js';
import { Icon } from '../../components/Icon.js';
import { Notice } from '../../components/Notice.js';
import {
  isRulingId,
  REFERENCE,
  type RulingId,
  rulingsUnder,
  type Topic,
  topicOf,
  TOPICS,
} from '../../rulebook/rulebook.js';
import { VARIANTS } from '../../rules/variant.js';
import type { Target } from '../../store/navigation.js';
import { falseBeliefsIn } from '../../tutor/misconception.js';
import { CommonDisputes } from '../ask/CommonDisputes.js';
import { useRules, useHost, useTitle, useTutor, useVariant } from '../context.js';
import { Link } from '../shared/Link.js';
import { Misconception } from '../shared/Misconception.js';
import { VariantNote } from '../shared/VariantNote.js';
import { QuickReference } from './QuickReference.js';
import { Ruling } from './Ruling.js';
import { pageOf, Topics } from './Topics.js';
import './RulesScreen.css';

export function RulesScreen() {
  const { updateText } = useWords();
  const { addressText } = usePanelWords();
  const subject = useTutor((state) => state.page.subject);
  const hasUpdate = useTutor((state) => state.hasUpdate);
  const { canBrowse } = useHost();
  const topic = TOPICS.find((it) => pageOf(it).subject === subject);

  if (isRulingId(subject)) return <RulingPage id={subject} />;
  if (topic) return <TopicPage topic={topic} />;
  if (subject === REFERENCE) return <ReferencePage />;
  if (subject === null) return <Index />;
  return (
    <>
      <Notice tone="bad" label={addressText.label} urgent>
        <p>{hasUpdate ? updateText.lacks(subject) : addressText.rule(subject)}</p>
      </Notice>
      {/* A typo in a widget's attribute must not fill the host's page with the whole rulebook. */}
      {canBrowse ? <Index /> : <CommonDisputes />}
    </>
  );
}

function Index() {
  const { VIEW_NAMES, homeText } = useWords();
  const { rulesText: text } = useRuleWords();
  const variant = useVariant();
  useTitle(VIEW_NAMES.rules);
  return (
    <>
      <div className="stack rules-index">
        <div className="row apart">
          <div>
            <h2>{text.heading}</h2>
            <p className="rules-headline">{homeText.headline(VARIANTS[variant])}</p>
          </div>
          <Link className="button" to={{ view: 'rules', subject: REFERENCE }}>
            {text.reference}
          </Link>
        </div>
        <VariantNote variant={variant} />
        <Topics />
        <p className="hint">{`${text.booklet} ${text.notCovered}`}</p>
      </div>
      <div className="on-paper">
        <QuickReference />
      </div>
    </>
  );
}

function TopicPage({ topic }: { readonly topic: Topic }) {
  const { TOPIC_WORDS, answerInBrief, questionOf, rulesText: text } = useRuleWords();
  const edition = useRules();
  useTitle(TOPIC_WORDS[topic.id].name);
  return (
    <>
      <Up to={{ view: 'rules' }} name={text.allRulings} />
      <h2>{TOPIC_WORDS[topic.id].name}</h2>
      <ul className="tiles">
        {rulingsUnder(topic).map((id) => (
          <li key={id} className="card ruling-summary">
            <h3>
              <Link to={{ view: 'rules', subject: id }}>{questionOf(id)}</Link>
            </h3>
            <p>{answerInBrief(id, edition)}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

function RulingPage({ id }: { readonly id: RulingId }) {
  const { TOPIC_WORDS, questionOf } = useRuleWords();
  const topic = topicOf(id);
  useTitle(questionOf(id));
  return (
    <>
      <Up to={pageOf(topic)} name={TOPIC_WORDS[topic.id].name} />
      <Ruling id={id} />
    </>
  );
}

function ReferencePage() {
  const { rulesText: text } = useRuleWords();
  const variant = useVariant();
  useTitle(text.reference);
  return (
    <>
      <Up to={{ view: 'rules' }} name={text.allRulings} />
      <QuickReference />
      <div className="stack off-paper">
        <h3>{text.mistakes}</h3>
        <ul className="tiles">
          {falseBeliefsIn(VARIANTS[variant]).map((belief) => (
            <li key={belief} className="notice">
              <Misconception id={belief} variant={variant} />
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

function Up({ to, name }: { readonly to: Target; readonly name: string }) {
  return (
    useHost().canBrowse && (
      <Link className="button link rules-up off-paper" to={to}>
        <Icon name="previous" />
        <span>{name}</span>
      </Link>
    )
  );
}
