import { useState } from 'react';
import { Choices } from '../../components/Choices.js';
import { RiskTutor } from '../../embed/RiskTutor.js';
import { useHost, useTitle, useVariant } from '../../screens/context.js';
import { THEMES } from '../../screens/Tutor.js';
import { embedText as text } from '../../text/embed.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { KINDS, attributesOf, firstPick, type Picked } from './pick.js';
import { FORMATS, snippetOf, type Format } from './snippet.js';
import { SnippetBox } from './SnippetBox.js';
import { Subject } from './Subject.js';
import { useHeightToReserve } from './use-height-to-reserve.js';
import './EmbedPage.css';

export function EmbedPage({ site }: { readonly site: string }) {
  const { store } = useHost();
  const [picked, setPicked] = useState(() => firstPick(store.getState()));
  const [format, setFormat] = useState<Format>('script');
  const attributes = attributesOf(picked, useVariant());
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
        <p className="hint">{text.variant}</p>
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
        <SnippetBox snippet={snippetOf(format, { attributes, site, height })} />
      </div>
      <section className="stack" aria-label={text.preview}>
        <p className="eyebrow">{text.preview}</p>
        <div ref={preview}>
          <RiskTutor key={shown} {...attributes} site={site} />
        </div>
      </section>
    </div>
  );
}
