import { main } from "./lib/process.js";
import { buildCore } from "./steps/core.js";
import { buildSite } from "./steps/site.js";

await main(process.argv.includes("--core") ? buildCore : buildSite);
