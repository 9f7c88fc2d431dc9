import { devTemplates } from "../../cli/site/framework/dev.js";

process.stdout.write(JSON.stringify(await devTemplates()));
