import { reportStudy as reportLazily } from "../../cli/report-study.js";

/** What the command `report` would print, as a list. */
export async function reportStudy(...question) {
  return [...(await reportLazily(...question))];
}
