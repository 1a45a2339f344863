import { defineElement } from '../define-element.js';
import { besideThisScript } from '../handover.js';

defineElement(besideThisScript());
