/** What Framework is given in place of each page's head and the site's title. `stamp.ts` replaces them. */
export const MARKS = { head: '<meta name="ATLAS_HEAD">', title: "ATLAS_SITE" };
