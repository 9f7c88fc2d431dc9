import { siteContents } from "../../cli/site/dev-data.js";
import { studiesHtml } from "../../cli/site/site-pages.js";

process.stdout.write(studiesHtml(await siteContents()).markup);
