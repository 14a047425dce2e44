import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  // The window loads its one script from the disk.
  build: { chunkSizeWarningLimit: 1000 },
  // The translations and the icon are shared with Rust.
  server: { fs: { allow: [".", "../assets"] } },
});
