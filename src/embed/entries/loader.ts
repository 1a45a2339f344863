import { defineElement, type Mount } from '../define-element.js';
import { besideThisScript } from '../handover.js';
import type { ShowPicture } from '../picture.js';

const { site, loaderOf } = besideThisScript();

defineElement({
  site,
  load: loaderOf<Mount>('widget.js'),
  loadPicture: loaderOf<ShowPicture>('picture.js'),
  loadLatest: () => loaderOf<Mount>(`widget.js?${Date.now()}`)(),
});
