// Cuts the display face down to what an English page needs, which saves a guest a third of it.
// Run it again if the face or the range in src/web/ui/fonts.css changes.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const WHOLE = "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2";
const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 0x20 + at));
const face = readFileSync(new URL(import.meta.resolve(WHOLE)));
const subset = await subsetFont(face, `${ascii}·‘’“”…`, { targetFormat: "woff2" });
writeFileSync(new URL("../src/web/ui/fraunces-ascii.woff2", import.meta.url), subset);
