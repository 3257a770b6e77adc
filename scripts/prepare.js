// npm runs this after `npm ci` in a checkout, where the scripts build what they need when they need
// it. It also runs it in a clone that another project installs, which has to be built now.
import { realpathSync } from "node:fs";
import { root } from "./lib/paths.js";
import { main } from "./lib/process.js";
import { buildSite } from "./steps/site.js";

const project = process.env.npm_config_local_prefix ?? root;
if (realpathSync(project) !== realpathSync(root)) await main(buildSite);
