import { siteContents } from "../../cli/site/dev-data.js";
import { browseHtml } from "../../cli/site/home/browse-page.js";

process.stdout.write(browseHtml((await siteContents()).studies).markup);
