import { readQuery } from '../../store/links/query.js';
import { damagedLink as de } from '../../text/de/damaged-link.js';
import { damagedLink as en } from '../../text/en/damaged-link.js';
import { damagedLink as it } from '../../text/it/damaged-link.js';
import { ATTRIBUTE_NAMES, languageFrom } from '../attributes.js';
import { TAG } from '../define-element.js';

const { values: attributes, damage } = readQuery(location.search.slice(1), ATTRIBUTE_NAMES);
const tutor = document.querySelector(TAG);

for (const [name, value] of Object.entries(attributes)) tutor?.setAttribute(name, value);
document.documentElement.dataset.theme = attributes.theme?.trim().toLowerCase();

const language = languageFrom(attributes);
document.documentElement.lang = language;
for (const link of document.querySelectorAll<HTMLElement>('risk-tutor > p')) {
  link.hidden = link.lang !== language;
}

if (damage) {
  tutor?.replaceChildren({ en, de, it }[language](damage));
} else {
  // An element with a shadow root starts at once. Lazy loading is up to the host's iframe.
  const shadow = tutor?.attachShadow({ mode: 'open' });
  shadow?.append(document.createElement('slot'));
  if (shadow) followLanguage(shadow);
  // A sandboxed frame has no origin, so modules would need CORS headers.
  const script =
    origin === 'null' ? { src: 'embed.js' } : { src: 'embed.module.js', type: 'module' };
  document.head.append(Object.assign(document.createElement('script'), script));
}

new ResizeObserver(() => {
  // Until the tutor shows, the height that the host reserved is the better guess.
  const shadow = tutor?.shadowRoot;
  if (!shadow?.querySelector('button, a') || shadow.querySelector('[aria-busy]')) return;
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ type: 'risk-tutor:height', height }, '*');
}).observe(document.body);

/** The reader may pick another language inside the tutor. */
function followLanguage(shadow: ShadowRoot) {
  new MutationObserver((changes) => {
    for (const { target } of changes) document.documentElement.lang = (target as HTMLElement).lang;
  }).observe(shadow, { subtree: true, attributeFilter: ['lang'] });
}
