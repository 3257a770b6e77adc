import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses let the site work under any path.
  base: "./",
  plugins: [react()],
  worker: { format: "es" },
  build: { outDir: "../dist/site", emptyOutDir: true, chunkSizeWarningLimit: 1000 },
});
