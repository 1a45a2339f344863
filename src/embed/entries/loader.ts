import { defineElement } from '../define-element.js';
import { besideThisScript } from '../handover.js';

const { site, load } = besideThisScript();

defineElement({
  site,
  load: () => load('widget.js'),
  loadPicture: (language) => load(language === 'en' ? 'picture.js' : `picture.${language}.js`),
  loadLatest: () => load(`widget.js?${Date.now()}`),
});
