// The web app: its files, and its one page at / and at every room's join link.
import { unescape as unescapeUrl } from "node:querystring";
import { fileURLToPath } from "node:url";
import helmet from "@fastify/helmet";
import files from "@fastify/static";
import type { FastifyInstance } from "fastify";

const ROOT = fileURLToPath(new URL("../../dist/web", import.meta.url));
// Loose, so that a mistyped code gets the app's own explanation and not a bare 404.
// A scraper that asks this port for metrics does get one.
const JOIN_LINK = /^\/(?!metrics$)([\w -]|%20){1,24}$/;
const WITH_STRAYS = /^\/(?!metrics\b)([\w -]{0,24}?)[^a-z\d]+$/i;
const HASHED = /[\\/]assets[\\/][^\\/]+$/;
/** The types of file that a page only takes in. A drawing can be opened by itself, so is not one. */
const PART_OF_A_PAGE = /^(\w+\/(javascript|json)|text\/css|font\/)/;
/** A browser heeds these only on a document. On a lobby's small files they outweigh the contents. */
const FOR_DOCUMENTS = [
  "referrer-policy",
  "content-security-policy",
  "x-dns-prefetch-control",
  "x-download-options",
  "x-frame-options",
  "x-permitted-cross-domain-policies",
  "x-xss-protection",
];
/** A file that is named for its contents is kept for a year, and never asked about again. */
const FOR_ASKING_AGAIN = ["etag", "last-modified", "accept-ranges"];

export async function serveWeb(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      // No upgrade-insecure-requests: it would leave the page blank on a home network.
      directives: {
        defaultSrc: ["'self'"],
        // Older Safari does not count a socket to the page's own host as 'self'.
        connectSrc: ["'self'", (request) => socketSources(request.headers.host)],
        imgSrc: ["'self'", "data:", "blob:"],
        mediaSrc: ["'self'", "data:", "blob:"],
        fontSrc: ["'self'", "data:"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // HTTPS is the proxy's business, and over plain HTTP the other two only fill the console.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

  app.addHook("onSend", async (request, reply) => {
    if (HASHED.test(request.url)) for (const name of FOR_ASKING_AGAIN) reply.removeHeader(name);
    // A worker runs under the policy that came with its own script.
    const isWorker = request.url.includes(".worker-");
    if (isWorker || !PART_OF_A_PAGE.test(String(reply.getHeader("content-type")))) return;
    for (const name of FOR_DOCUMENTS) reply.raw.removeHeader(name);
  });

  await app.register(files, {
    root: ROOT,
    preCompressed: true,
    cacheControl: false,
    dotfiles: "ignore",
    setHeaders(response, path): void {
      const lasting = HASHED.test(path);
      response.setHeader("cache-control", lasting ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("vary", "accept-encoding");
    },
  });

  app.setNotFoundHandler((request, reply) => {
    const path = request.url.replace(/\?.*/, "");
    const isRead = request.method === "GET" || request.method === "HEAD";
    const meant = isRead ? linkMeant(path) : null;
    if (meant !== null) return reply.redirect(meant);
    if (isRead && JOIN_LINK.test(path)) return reply.sendFile("index.html");
    return reply.code(404).type("text/plain").send("There is nothing at this address.\n");
  });
}

/**
 * A link without the slash, or the end of a sentence, that a chat took for part of it. The answer
 * is relative, since a proxy may serve the app from a folder.
 */
function linkMeant(path: string): string | null {
  const [, code] = WITH_STRAYS.exec(unescapeUrl(path)) ?? [];
  if (code === undefined) return null;
  const depth = path.split("/").length - 2;
  return `./${"../".repeat(depth)}${code}`;
}

function socketSources(host: string | undefined): string {
  return host && /^[\w.:-]+$/.test(host) ? `ws://${host} wss://${host}` : "'self'";
}
