import { pathToFileURL } from "node:url";
import { main } from "./lib/process.js";
import { commandLine } from "./steps/core.js";
import { buildSite } from "./steps/site.js";

await main(async () => {
  await buildSite();
  // In this process, so that ending it ends the server. Its default command is `serve`.
  await import(pathToFileURL(commandLine).href);
});
