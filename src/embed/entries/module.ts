import { defineElement } from '../define-element.js';
import { MODULES } from '../modules.js';

defineElement({ ...MODULES, site: new URL(/* @vite-ignore */ '.', import.meta.url).href });
