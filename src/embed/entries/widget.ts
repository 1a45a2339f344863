import type { Search } from '../../screens/context.js';
import { besideThisScript, handOver } from '../handover.js';
import { mountWith } from '../mount.js';

/** The build fills this in. Each part's file is named by its content, so no cache can mix two releases. */
declare const PART_FILES: Readonly<Record<'search', string>>;

const { loaderOf } = besideThisScript();

handOver(mountWith({ search: loaderOf<Search>(PART_FILES.search) }));
