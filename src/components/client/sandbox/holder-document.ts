export const HOLDER_ID = "holder";

/** What holds the sandbox's frame. Where a frame may go is for its parent's policy to say; `srcdoc` is no address. */
export const HOLDER = `<!doctype html><html lang="en" id="${HOLDER_ID}"><head><title>Results</title>
<meta http-equiv="Content-Security-Policy" content="frame-src 'none'">
<style>html { color-scheme: light dark } iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style>
</head><body></body></html>`;
