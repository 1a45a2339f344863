import { useState } from 'react';
import { Button } from '../../components/Button.js';
import { drawingOf } from '../../components/drawing.js';
import { Notice } from '../../components/Notice.js';
import { embedText as text } from './text.js';
import { type Drawn } from '../../rulebook/examples.js';
import type { PanelWords } from '../../text/words.js';
import { imageTag } from './snippet.js';
import { SnippetBox } from './SnippetBox.js';

/** Three times the size that it is shown at, for a phone's screen. */
const PNG_SIZE = { width: 1080, height: 870 };

/** A roll as a file to upload, with its alt text. */
export function PlainImage({
  drawn,
  words,
}: {
  readonly drawn: Drawn;
  readonly words: PanelWords;
}) {
  const { roll } = drawn;
  const [hasFailed, setFailed] = useState(false);
  const source = sourceOf(drawn, words);
  const name = `risk-${roll.faces.attacker.join('')}-v-${roll.faces.defender.join('')}`;
  const alt = words.altOf(drawn);
  const savePng = () =>
    pngOf(source).then(
      (png) => save(png, `${name}.png`),
      () => setFailed(true),
    );

  return (
    <>
      <div className="row fill">
        <Button onClick={() => save(source, `${name}.svg`)}>{text.save('SVG')}</Button>
        <Button onClick={() => void savePng()}>{text.save('PNG')}</Button>
      </div>
      {hasFailed && (
        <Notice tone="bad" urgent>
          <p>{text.noPng}</p>
        </Notice>
      )}
      <label className="embed-field">
        <span className="label">{text.alt}</span>
        <textarea className="field" rows={3} readOnly value={alt} />
      </label>
      <SnippetBox snippet={imageTag(`${name}.png`, alt)} />
    </>
  );
}

export function sourceOf(drawn: Drawn, { pictureWords }: PanelWords): string {
  const svg = drawingOf(drawn, pictureWords).replace('<svg', '<svg width="360" height="290"');
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

async function pngOf(source: string): Promise<string> {
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), PNG_SIZE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}

function save(href: string, download: string) {
  Object.assign(document.createElement('a'), { href, download }).click();
}
