// Makes a build run on the oldest browsers: pages start at the gate, and workers fetch the fills.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { tooOldWords } from "../../src/text/too-old.ts";
import { bundleFills, NEEDS_FILLS } from "./fills.js";
import { OLDEST, TARGETS } from "./oldest.js";

const APP_SCRIPT = /<script type="module" crossorigin src="([^"]+)"><\/script>/;

function asset(name, source) {
  const hash = createHash("sha256").update(source).digest("base64url").slice(0, 8);
  return { type: "asset", fileName: `assets/${name}-${hash}.js`, source };
}

/** An ES5 script with its values. The minifier would write newer syntax, so it is only trimmed. */
function plainScript(name, values) {
  const lines = readFileSync(new URL(`${name}.es5.js`, import.meta.url), "utf8").split("\n");
  const body = lines.map((line) => line.trim()).filter((line) => !line.startsWith("//"));
  const code = body.join("");
  return asset(name, `(function(${Object.keys(values)}){${code}})(${Object.values(values)})`);
}

/** `importScripts` returns only when the fills have run, so they are there for the first line. */
function fillsInWorker(fills) {
  const beside = JSON.stringify(fills.fileName.replace("assets/", ""));
  return {
    name: "fills-in-worker",
    outputOptions: (options) => ({
      ...options,
      postBanner: `if(${NEEDS_FILLS})importScripts(${beside});`,
    }),
  };
}

export async function oldBrowsers() {
  const fills = asset("fills", await bundleFills());
  const tooOld = plainScript("too-old", { WORDS: JSON.stringify(tooOldWords(OLDEST)) });
  return {
    name: "old-browsers",
    config: () => ({
      build: { target: TARGETS, cssTarget: TARGETS },
      worker: { plugins: () => [fillsInWorker(fills)] },
    }),
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        const [script, app] = APP_SCRIPT.exec(page.source);
        const files = { app, fills: fills.fileName, tooOld: tooOld.fileName };
        const gate = plainScript("gate", { FILES: JSON.stringify(files), NEEDS_FILLS });
        for (const file of [gate, fills, tooOld]) this.emitFile(file);
        // A file and not inline, which a content security policy forbids. The app comes meanwhile.
        page.source = page.source.replace(
          script,
          `<script defer src="./${gate.fileName}"></script>
    <link rel="modulepreload" crossorigin href="${app}">`,
        );
      },
    },
  };
}
