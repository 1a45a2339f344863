import { VitePWA } from 'vite-plugin-pwa';

const icon = (src: string, size: number, purpose = 'any') => ({
  src,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

/** The manifest, and a service worker that caches every file already in the output folder. */
export function pwa() {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Risk Dice Tutor',
      short_name: 'Risk Dice',
      lang: 'en-US',
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: '#f6f2e7',
      theme_color: '#f6f2e7',
      icons: [
        icon('icon-192.png', 192),
        icon('icon-512.png', 512),
        icon('icon-maskable.png', 512, 'maskable'),
      ],
    },
    strategies: 'injectManifest',
    srcDir: 'src/app',
    filename: 'sw.ts',
    injectManifest: {
      globPatterns: ['**/*.{html,js,css,svg,png}'],
      // These are for other sites' pages, chat apps and search engines.
      globIgnores: [
        'embed.js',
        'widget*.js',
        'widget/*',
        'picture*.js',
        'rules/*.png',
        '*/rules/*',
      ],
      rollupFormat: 'iife',
    },
  });
}
