import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readManifest } from "../../loaders/manifest-file.js";
import { locateStudy, MANIFEST_NAME, studyId } from "../../loaders/study-location.js";
import { UsageError } from "../../src/lib/study/errors.js";
import type { Manifest } from "../../src/lib/study/manifest.js";
import { slugsOf } from "../../src/lib/text/slug.js";

const DEFAULT_FOLDER = "data";

export interface FoundStudy {
  path: string;
  slug: string;
  title: string;
  manifest?: Manifest;
}

/** The studies named or, without any, those under `data/`. */
export async function findStudies(named: string[]): Promise<FoundStudy[]> {
  const folders = existsSync(DEFAULT_FOLDER)
    ? readdirSync(DEFAULT_FOLDER)
        .sort()
        .map((name) => join(DEFAULT_FOLDER, name))
    : [];
  const paths = named.length > 0 ? named : folders.filter((folder) => existsSync(join(folder, MANIFEST_NAME)));
  if (paths.length === 0)
    throw new UsageError(
      `Name a study: a ratings file, or a folder with a ${MANIFEST_NAME}. There is none under ${DEFAULT_FOLDER}/.`,
    );
  const slugs = slugsOf(paths.map(studyId));
  return Promise.all(
    paths.map(async (path, index) => {
      const location = locateStudy(path);
      const manifest = location.kind === "manifest" ? await readManifest(location.path) : undefined;
      return { path, slug: slugs[index], title: manifest?.title ?? studyId(path), manifest };
    }),
  );
}
