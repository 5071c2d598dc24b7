import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const DIST = `${ROOT}dist/`;
/** A file of dist/, opened from the disk. */
export const fileUrl = (name) => pathToFileURL(DIST + name).href;

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** Serves dist/ on loopback, gzipped and with no CORS headers, and any pages that are added. */
export async function serve(dist = DIST) {
  const pages = new Map();
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
    const { text, headers } = pages.get(name) ?? {};
    const body = text ?? (await readFile(dist + name).catch(() => null));
    if (body === null) return response.writeHead(404).end();
    if (!zipped.has(name)) zipped.set(name, gzipSync(body, { level: 9 }));
    const type = `${TYPES[extname(name)] ?? "text/plain"}; charset=utf-8`;
    response
      .writeHead(200, { "content-type": type, "content-encoding": "gzip", ...headers })
      .end(zipped.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** Returns the new page's address. */
    add(text, headers = {}, name = `page-${pages.size}.html`) {
      pages.set(name, { text, headers });
      zipped.delete(name);
      return `${origin}/${name}`;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export function pageOf(body, scripts = ["ionah.js"]) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    ${scripts.map((script) => `<script src="${script}"></script>`).join("")}<main>${body}</main>`;
}
