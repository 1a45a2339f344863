import { useState } from 'react';
import { Choices } from '../../components/Choices.js';
import { Menu } from '../../components/Menu.js';
import { Switch } from '../../components/Switch.js';
import { RiskTutor } from '../../embed/RiskTutor.js';
import { BOX_TEXT } from '../../rulebook/boxes.js';
import { BOX_IDS, isBoxId } from '../../rules/box.js';
import { useHost, useTitle, useTutor, useVariant } from '../../screens/context.js';
import { THEMES } from '../../screens/Tutor.js';
import { embedText as text } from '../../text/embed.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { attributesOf, firstPick, hasBoard, KINDS, type Picked } from './pick.js';
import { FORMATS, snippetOf, type Format } from './snippet.js';
import { SnippetBox } from './SnippetBox.js';
import { Subject } from './Subject.js';
import { useHeightToReserve } from './use-height-to-reserve.js';
import './EmbedPage.css';

export function EmbedPage({ site }: { readonly site: string }) {
  const { store } = useHost();
  const [picked, setPicked] = useState(() => firstPick(store.getState()));
  const [format, setFormat] = useState<Format>('script');
  const attributes = attributesOf(
    picked,
    useVariant(),
    useTutor((state) => state.options),
  );
  const shown = JSON.stringify(attributes);
  const { preview, height } = useHeightToReserve(shown);
  useTitle(VIEW_NAMES.embed);

  const change = (fields: Partial<Picked>) => setPicked({ ...picked, ...fields });

  return (
    <div className="embed-page">
      <div className="stack">
        <h2>{text.heading}</h2>
        <p>
          <span>{`${text.intro} `}</span>
          <a href="faq.html">{text.example}</a>
        </p>
        <Choices
          legend={text.kind}
          choices={KINDS}
          chosen={picked.kind}
          labelOf={(kind) => text.kinds[kind]}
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
        <div>
          {hasBoard(picked) && (
            <Switch
              label={text.boardOnly}
              on={picked.isBoardOnly}
              onSwitch={(isBoardOnly) => change({ isBoardOnly })}
            />
          )}
          {picked.kind === 'roll' && (
            <Switch
              label={text.waitsForTap}
              on={picked.waitsForTap}
              onSwitch={(waitsForTap) =>
                change({ waitsForTap, isBoardOnly: waitsForTap || picked.isBoardOnly })
              }
            />
          )}
          {picked.kind === 'ruling' && (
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
          onChoose={setFormat}
        />
        <p className="hint">{text.formatHints[format]}</p>
        <SnippetBox
          snippet={height === null ? null : snippetOf(format, { attributes, site, height })}
        />
      </div>
      <section className="stack" aria-label={text.preview}>
        <p className="eyebrow">{text.preview}</p>
        <div ref={preview}>
          <RiskTutor
            key={shown}
            {...attributes}
            stopAt={attributes['stop-at']}
            loading="near"
            site={site}
          />
        </div>
        {attributes.loading && (
          <>
            <p className="eyebrow">{text.untilTapped}</p>
            <RiskTutor key={shown} {...attributes} site={site} style={{ minHeight: height ?? 0 }} />
          </>
        )}
      </section>
    </div>
  );
}
