import * as core from '../../text/en/core.js';
import { besideThisScript, handOver } from '../handover.js';
import { mountWith } from '../mount.js';

/** Filled in by the build. Each file is named by its content, so no cache can mix two releases. */
declare const PART_FILES: Readonly<Record<string, string>>;

const { loaderOf } = besideThisScript();
const partCalled = <Part>(name: string) => loaderOf<Part>(PART_FILES[name] ?? '');

handOver(
  mountWith({
    en: {
      core: () => core,
      rules: partCalled('rules.en'),
      learn: partCalled('learn.en'),
      search: partCalled('search.en'),
    },
  }),
);
