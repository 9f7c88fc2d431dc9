import { siteContents } from "../../cli/site/dev-data.js";
import { homeHtml } from "../../cli/site/home/home-page.js";

process.stdout.write(homeHtml(await siteContents()).markup);
