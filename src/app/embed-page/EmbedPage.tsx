import { Choices } from '../../components/Choices.js';
import { Menu } from '../../components/Menu.js';
import { Notice } from '../../components/Notice.js';
import { Switch } from '../../components/Switch.js';
import { rollIn } from '../../embed/drawn-roll.js';
import { RiskTutor } from '../../embed/RiskTutor.js';
import { BOX_TEXT } from '../../text/en/boxes.js';
import { isRulingId } from '../../rulebook/rulebook.js';
import { BOX_IDS, isBoxId } from '../../rules/edition.js';
import { useHost, useRules, useTitle } from '../../screens/context.js';
import { THEMES } from '../../screens/Tutor.js';
import { embedText as text } from './text.js';
import { VIEW_NAMES } from '../../text/en/shell.js';
import { ABOUT_LANGUAGE, languageNamed, LANGUAGES } from '../../text/language.js';
import { readWholeWords } from '../../embed/whole-words.js';
import { LoadersContext } from '../../components/parts.js';
import { asksQuestion, attributesOf, hasBoard, KINDS } from './pick.js';
import { PlainImage, sourceOf } from './PlainImage.js';
import { FORMATS, snippetOf } from './snippet.js';
import { SnippetBox } from './SnippetBox.js';
import { Subject } from './Subject.js';
import { useHeightToReserve } from './use-height-to-reserve.js';
import { usePicked } from './use-picked.js';
import './EmbedPage.css';

/** The builder is in English, whatever the language of the site or of the example. */
export function EmbedPage({ site }: { readonly site: string }) {
  return (
    <LoadersContext value={useHost().parts.en}>
      <Builder site={site} />
    </LoadersContext>
  );
}

function Builder({ site }: { readonly site: string }) {
  const [picked, change] = usePicked();
  const { format } = picked;
  const attributes = attributesOf(picked, useRules());
  const words = readWholeWords(picked.language ?? 'en');
  const shown = JSON.stringify(attributes);
  const { preview, height } = useHeightToReserve(shown);
  const isImage = format === 'image';
  const drawn = rollIn({ ...attributes, layout: 'board' });
  const props = { ...attributes, stopAt: attributes['stop-at'], site };
  useTitle(VIEW_NAMES.embed);

  return (
    <div className="embed-page" lang={ABOUT_LANGUAGE.en.tag}>
      <div className="stack">
        <h2>{text.heading}</h2>
        <p>
          <span>{`${text.intro} `}</span>
          <a href="faq.html">{text.example}</a>
        </p>
        <Menu
          label={text.kind}
          choices={KINDS}
          chosen={picked.kind}
          nameOf={(kind) => text.kinds[kind]}
          onChoose={(kind) => change({ kind })}
        />
        <Subject picked={picked} onChange={change} />
        <Menu
          label={text.box}
          choices={['any', ...BOX_IDS] as const}
          nameOf={(box) => (isBoxId(box) ? BOX_TEXT[box].name : text.anyBox)}
          chosen={picked.box ?? 'any'}
          onChoose={(box) => change({ box: isBoxId(box) ? box : null })}
        />
        <p className="hint">{text.inForce}</p>
        <Menu
          label={text.language}
          choices={['page', ...LANGUAGES] as const}
          nameOf={(it) => (it === 'page' ? text.pageLanguage : ABOUT_LANGUAGE[it].name)}
          chosen={picked.language ?? 'page'}
          onChoose={(it) => change({ language: languageNamed(it) ?? null })}
        />
        <div hidden={isImage}>
          {hasBoard(picked) && (
            <Switch
              label={text.boardOnly}
              on={picked.isBoardOnly}
              onSwitch={(isBoardOnly) => change({ isBoardOnly })}
            />
          )}
          <Switch
            label={text.waitsForTap}
            on={picked.waitsForTap}
            onSwitch={(waitsForTap) => change({ waitsForTap })}
          />
          {asksQuestion(picked) && (
            <Switch
              label={text.ownHeading}
              on={picked.hasOwnHeading}
              onSwitch={(hasOwnHeading) => change({ hasOwnHeading })}
            />
          )}
        </div>
        <Choices
          legend={text.theme}
          choices={THEMES}
          chosen={picked.theme}
          labelOf={(theme) => text.themes[theme]}
          onChoose={(theme) => change({ theme })}
        />
        <Choices
          legend={text.format}
          choices={FORMATS}
          chosen={format}
          labelOf={(choice) => text.formats[choice]}
          onChoose={(chosen) => change({ format: chosen })}
        />
        <p className="hint">{text.formatHints[format]}</p>
        {!isImage ? (
          <SnippetBox
            snippet={
              height === null ? null : snippetOf(format, { attributes, site, height, words })
            }
          />
        ) : drawn ? (
          <PlainImage drawn={drawn} words={words.panels} />
        ) : (
          <Notice tone="bad" urgent>
            <p>{hasBoard(picked) ? text.notLegal : text.noRoll}</p>
          </Notice>
        )}
        <p className="hint">{text.terms}</p>
      </div>
      <section className="stack" aria-label={text.preview}>
        <p className="eyebrow">{text.preview}</p>
        {picked.kind === 'ruling' &&
          isRulingId(picked.rule) &&
          (attributes.heading ?? attributes.layout) && (
            <h3>{words.rules.questionOf(picked.rule)}</h3>
          )}
        {isImage && drawn && (
          <img
            src={sourceOf(drawn, words.panels)}
            alt={words.panels.altOf(drawn)}
            className="embed-image"
          />
        )}
        {!isImage && attributes.loading && (
          <>
            <RiskTutor key={shown} {...props} />
            <p className="eyebrow">{text.onceTapped}</p>
          </>
        )}
        <div ref={preview} hidden={isImage && drawn !== null}>
          <RiskTutor key={shown} {...props} loading="near" />
        </div>
      </section>
    </div>
  );
}
