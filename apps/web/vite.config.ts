import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import product from '../../package.json' with { type: 'json' };

const server = { target: `http://127.0.0.1:${process.env.PORT ?? 4242}`, ws: true };

// A new build's worker takes over at once, so that any reload brings that build. `app/updater.tsx` says when to reload.
const offline = VitePWA({
  injectRegister: 'script-defer',
  manifest: {
    name: 'Texas 42',
    short_name: 'Texas 42',
    description: product.description,
    theme_color: '#24150c',
    background_color: '#24150c',
    icons: [192, 512].map((size) => ({ src: `/icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
  },
  workbox: {
    globPatterns: ['**/*.{js,css,html,svg,woff2}'],
    navigateFallbackDenylist: [/^\/(api|auth|trpc|healthz|metrics)/],
    importScripts: ['notifications.js'],
    clientsClaim: true,
    skipWaiting: true,
  },
});

export default defineConfig({
  plugins: [react(), tailwindcss(), compression(), offline],
  build: {
    // A drawing that is written into the styles loses its filter in a bug report's screenshot, and turns black.
    assetsInlineLimit: 0,
    // `e2e/weight.spec.ts` holds the scripts to their budget. A warning here would only alarm whoever starts the game.
    chunkSizeWarningLimit: Infinity,
  },
  resolve: { conditions: ['@42/source', ...defaultClientConditions] },
  define: { 'import.meta.env.VITE_VERSION': JSON.stringify(product.version) },
  server: { proxy: { '/api': server, '/trpc': server, '/auth': server } },
});
