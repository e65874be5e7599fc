import { cloudflare } from '@cloudflare/vite-plugin';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig(({ mode }) => ({
  plugins: [react(), tailwindcss(), cloudflare({ remoteBindings: false, inspectorPort: false })],
  publicDir: 'web/public',
  // Only a build made for this machine holds the mailbox and the other development routes.
  define: { LOCAL_BUILD: mode !== 'production' },
}));
