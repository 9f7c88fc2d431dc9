import { siteContents } from "../../cli/site/dev-data.js";
import { paperHtml } from "../../cli/site/paper/page.js";

const { reported, studies } = await siteContents();
if (reported) process.stdout.write((await paperHtml(reported, studies)).markup);
