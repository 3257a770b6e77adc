import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.TDLENS_TEST_PORT ?? 8023);
const baseURL = `http://127.0.0.1:${port}/`;

/** Without one on PATH, Playwright looks for the browser that it installs itself. */
function chromiumOnPath(): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
    .find((path) => existsSync(path));
}

export default defineConfig({
  outputDir: "../test-results",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // A journey that passes only the second time is listed as flaky.
  retries: 1,
  // A large target keeps one core busy, and the page needs another.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    // It would answer the requests that journeys intercept. offline.spec.ts allows it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromiumOnPath() },
  },
  webServer: {
    command: `node ../dist/cli/tdlens.js serve --port ${port}`,
    url: baseURL,
  },
});
