import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { llvmVersion } from "../scripts/lib/paths.js";
import { contentPolicy } from "../wasm/cli/serve/content-policy.ts";

/** The development server needs inline scripts, so only the built page has it. */
const policy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: contentPolicy } },
  ],
};

// scripts/steps/site.js adds the page to build, and where its packs are.
export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses let the site work under any path.
  base: "./",
  define: { LLVM_VERSION: JSON.stringify(llvmVersion) },
  plugins: [react(), policy],
  worker: { format: "es" },
  build: { chunkSizeWarningLimit: 1000 },
});
