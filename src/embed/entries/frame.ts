import { readQuery } from '../../store/query.js';
import { addressText } from '../../text/shell.js';
import { ATTRIBUTE_NAMES } from '../attributes.js';
import { TAG, defineElement } from '../define-element.js';
import { MODULES } from '../modules.js';

const { values: attributes, damage } = readQuery(location.search.slice(1), ATTRIBUTE_NAMES);
const tutor = document.querySelector(TAG);

for (const [name, value] of Object.entries(attributes)) tutor?.setAttribute(name, value);
document.documentElement.dataset.theme = attributes.theme?.trim().toLowerCase();

// The host decides when a frame loads, with `loading="lazy"`.
if (damage) tutor?.replaceChildren(addressText.link(damage));
else defineElement({ ...MODULES, site: new URL('.', location.href).href, eager: true });

new ResizeObserver(() => {
  // Until the tutor shows, the height that the host reserved is the better guess.
  const shadow = tutor?.shadowRoot;
  if (!shadow?.querySelector('button, a') || shadow.querySelector('[aria-busy]')) return;
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ type: 'risk-tutor:height', height }, '*');
}).observe(document.body);
