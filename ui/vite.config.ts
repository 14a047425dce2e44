import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  // The translations and the icon are shared with Rust.
  server: { fs: { allow: [".", "../assets"] } },
});
