import { siteContents } from "../../cli/site/dev-data.js";

const { studies } = await siteContents();
process.stdout.write(JSON.stringify(studies.flatMap(({ search }) => search)));
