// What the oldest browsers lack and Parlour fills in, as one plain script for pages and workers.
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { TARGETS } from "./oldest.js";

/** Each feature, and the module that fills it. A browser that has them all fetches none. */
export const FILLS = {
  "Array.prototype.at": "core-js/modules/es.array.at.js",
  "Array.prototype.findLast": "core-js/modules/es.array.find-last.js",
  "Array.prototype.findLastIndex": "core-js/modules/es.array.find-last-index.js",
  "Array.prototype.toReversed": "core-js/modules/es.array.to-reversed.js",
  "Array.prototype.toSorted": "core-js/modules/es.array.to-sorted.js",
  "Array.prototype.toSpliced": "core-js/modules/es.array.to-spliced.js",
  "Array.prototype.with": "core-js/modules/es.array.with.js",
  "Intl.Segmenter": "unicode-segmenter/intl-polyfill",
  "Object.hasOwn": "core-js/modules/es.object.has-own.js",
  "String.prototype.at": "core-js/modules/es.string.at-alternative.js",
  "self.structuredClone": "core-js/stable/structured-clone.js",
  "self.reportError": fileURLToPath(new URL("report-error.js", import.meta.url)),
};

/** An expression that is true where the fills are needed. */
export const NEEDS_FILLS = `!(${Object.keys(FILLS).join("&&")})`;

export async function bundleFills() {
  const input = fileURLToPath(new URL("every-fill.js", import.meta.url));
  const imports = Object.values(FILLS).map((module) => `import ${JSON.stringify(module)};`);
  const everyFill = {
    name: "every-fill",
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? imports.join("\n") : null),
  };
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [everyFill],
    build: {
      write: false,
      target: TARGETS,
      rolldownOptions: { input, output: { format: "iife" } },
    },
  });
  return output[0].code;
}
