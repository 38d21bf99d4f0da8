import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import product from '../../package.json' with { type: 'json' };

const server = { target: `http://127.0.0.1:${process.env.PORT ?? 4242}`, ws: true };

export default defineConfig({
  plugins: [react(), tailwindcss(), compression()],
  resolve: { conditions: ['@42/source', ...defaultClientConditions] },
  define: { 'import.meta.env.VITE_VERSION': JSON.stringify(product.version) },
  server: { proxy: { '/api': server, '/trpc': server, '/auth': server } },
});
