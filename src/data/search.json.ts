import { siteContents } from "../../cli/site/dev-data.js";
import { searchIndex } from "../../cli/site/search-index.js";

process.stdout.write(searchIndex(await siteContents()));
