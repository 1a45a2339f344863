import { scriptIn } from '../../text/language.js';
import { defineElement } from '../define-element.js';
import { besideThisScript } from '../handover.js';

const { site, load } = besideThisScript();

defineElement({
  site,
  load: (language) => load(scriptIn(language, 'widget')),
  loadPicture: (language) => load(scriptIn(language, 'picture')),
  loadLatest: (language) => load(`${scriptIn(language, 'widget')}?${Date.now()}`),
});
