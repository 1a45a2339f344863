import { IMPORTED_PARTS } from '../screens/imported-parts.js';
import { mountWith } from './mount.js';

export const mount = mountWith(IMPORTED_PARTS);
