export const WORKFLOW_PATH = ".github/workflows/pages.yml";

/** A GitHub Actions expression. */
function expression(text: string): string {
  return `\${{ ${text} }}`;
}

/**
 * Builds the study at the top of a repository and deploys it to GitHub Pages. The package is on no registry,
 * so it is installed from `source`, or else from a repository variable: never by its name. From version 12, npm
 * installs from a git URL or a web address only if it is allowed to.
 */
export function pagesWorkflow(source: string | undefined): string {
  return `# Publishes this study. In the repository's settings, under Pages, choose "GitHub Actions" as the source.
name: Publish the study
on:
  push:
    branches: [main, master]
  workflow_dispatch:
permissions:
  contents: read
concurrency:
  group: pages
jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    env:
      # Where Alignment Atlas is installed from: a git URL, or a packed file in this repository, such as ./atlas.tgz.
      ATLAS_PACKAGE: ${source ? JSON.stringify(source) : expression("vars.ATLAS_PACKAGE")}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v6
      - name: Install Alignment Atlas
        run: >-
          npm install --prefix "$RUNNER_TEMP/atlas" --allow-git=all --allow-remote=all
          "\${ATLAS_PACKAGE:?Set this repository variable to the git URL of Alignment Atlas}"
      - name: Build the site
        env:
          SITE_URL: ${expression("steps.pages.outputs.base_url")}
        run: >-
          "$RUNNER_TEMP/atlas/node_modules/.bin/alignment-atlas" build .
          --out "$RUNNER_TEMP/site" --url "$SITE_URL"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${expression("runner.temp")}/site
  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${expression("steps.deployment.outputs.page_url")}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
`;
}
