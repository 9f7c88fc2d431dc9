/**
 * A service worker for one address, that of the sandbox's holder. Chromium connects to a host before it refuses a
 * frame's navigation there. Only a header forbids that, and only a service worker can set one on any static host.
 */

import { HOLDER } from "./holder-document.js";

const headers = { "Content-Type": "text/html; charset=utf-8", "Connection-Allowlist": "()" };

addEventListener("fetch", (event) => {
  (event as Event & { respondWith(response: Response): void }).respondWith(new Response(HOLDER, { headers }));
});
