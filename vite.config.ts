import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig, type ViteUserConfig } from 'vitest/config';
import { chunkFileName, CHUNKS } from './src/app/build/chunks.js';
import { declarations } from './src/app/build/declarations.js';
import { grammar } from './src/app/build/grammar.js';
import { scripts } from './src/app/build/scripts.js';
import { pages } from './src/app/build/pages.js';
import { licenses, workboxLicense } from './src/app/build/licenses.js';
import { pwa } from './src/app/build/pwa.js';
import { styles } from './src/app/build/styles.js';

const SITE = 'dist/site';

const PACKAGE_ENTRIES = {
  index: 'src/index.ts',
  react: 'src/embed/entries/react.ts',
  element: 'src/embed/entries/element.ts',
};

/** What others load must suit a production React, whatever NODE_ENV was when it was built. */
const shipped: ViteUserConfig = { publicDir: false, oxc: { jsx: { development: false } } };

/** A widget promises to set no globals. framer-motion sets one, for a feature that we do not use. */
const NO_GLOBALS = { 'window.MotionIsMounted': '({}).isMounted' };

/** The site and `embed.module.js`, which the iframe loads too. Built last, so that the service worker caches the rest. */
const site = (): ViteUserConfig => ({
  base: './',
  define: NO_GLOBALS,
  // Pages are files here, as on a static host: a missing one is a 404, not the app.
  appType: 'mpa',
  plugins: [react(), pages(), pwa(), licenses('licenses.txt'), workboxLicense()],
  build: {
    outDir: SITE,
    emptyOutDir: false,
    // A widget adds nothing to its host's head.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      input: {
        index: 'index.html',
        module: 'src/embed/entries/module.ts',
      },
      output: {
        entryFileNames: ({ name }) =>
          name === 'module' ? 'embed.module.js' : 'assets/[name]-[hash].js',
        codeSplitting: CHUNKS,
        chunkFileNames: chunkFileName,
      },
    },
  },
  test: {
    setupFiles: ['tests/setup.js'],
    css: { include: [/\?inline/] },
    environmentOptions: { happyDOM: { settings: { device: { prefersReducedMotion: 'reduce' } } } },
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      // These share no state, so they load the source once between them.
      { extends: true, test: { name: 'pure', include: ['tests/**/*.test.js'], isolate: false } },
      { extends: true, test: { name: 'screens', include: ['tests/**/*.test.jsx'] } },
    ],
  },
});

/** One file with a fixed name, which loads from any origin without CORS headers. */
const classicScript = (entry: string, name: string, { isFirst = false } = {}): ViteUserConfig => ({
  ...shipped,
  define: { ...NO_GLOBALS, 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: SITE,
    emptyOutDir: isFirst,
    lib: {
      entry: `src/embed/entries/${entry}.ts`,
      formats: ['iife'],
      name: entry,
      fileName: () => `${name}.js`,
    },
  },
});

/** It bundles nobody else's code: every package that it imports is installed beside it. */
const library = (): ViteUserConfig => ({
  ...shipped,
  plugins: [declarations(Object.values(PACKAGE_ENTRIES))],
  build: {
    outDir: 'dist/lib',
    minify: false,
    cssMinify: true,
    lib: {
      entry: { ...PACKAGE_ENTRIES, 'react-server': 'src/embed/entries/react-server.ts' },
      formats: ['es'],
    },
    rolldownOptions: {
      external:
        /^(react|react-dom|react-error-boundary|zustand|framer-motion|escape-goat|stemmer|minisearch|fastest-levenshtein)(\/|$)/,
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
});

const BY_MODE: Readonly<Record<string, () => ViteUserConfig>> = {
  loader: () => ({
    ...classicScript('loader', 'embed', { isFirst: true }),
    plugins: [scripts(SITE)],
  }),
  // Each of those scripts brings its own entry and name.
  script: () => classicScript('script', 'script'),
  frame: () => classicScript('frame', 'frame'),
  lib: library,
};

/**
 * "use client" means nothing inside a bundle, and the package's React entry keeps its own.
 * Painting the previews is known to take most of the build's time.
 */
const quiet = {
  build: { rolldownOptions: { checks: { moduleLevelDirective: false, bundlerTimings: false } } },
};

/** A script is decoded as its server or host page says, and ASCII reads the same in any of them. */
const ascii = { build: { rolldownOptions: { output: { charset: 'ascii' } } } };

export default defineConfig(({ mode }) =>
  [quiet, ascii, { plugins: [grammar(), styles()] }].reduce(
    (config, more) => mergeConfig(config, more),
    (BY_MODE[mode] ?? site)(),
  ),
);
