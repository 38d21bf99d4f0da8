import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import app from '../vite.config.ts';

// The app's own settings, without its service worker and its server.
export default defineConfig({
  root: import.meta.dirname,
  publicDir: '../public',
  plugins: [react(), tailwindcss()],
  build: { ...app.build, reportCompressedSize: false },
  resolve: app.resolve,
  define: app.define,
});
