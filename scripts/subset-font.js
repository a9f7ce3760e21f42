// Cuts the display face down to what a lobby's headings need in Parlour's languages, which saves a
// guest nearly half of it, and writes src/web/ui/fonts.css. Run it again after a change to either list.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const WHOLE = "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2";
const between = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const codesOf = (text) => [...text].map((letter) => letter.codePointAt(0));

const COMMON = [
  ...between(0x30, 0x39),
  ...between(0x41, 0x5a),
  ...between(0x61, 0x7a),
  ...codesOf(" \u00a0\u00ad.,:!?¿¡-·…()’„“”«»×áàâãäçéèêíñóôõöúüßÉ"),
];
const ALL = [...between(0x20, 0x7e), ...between(0xa0, 0xff), ...codesOf("ıŒœ–—‘’‚“”„…€")];

/** As `U+30-39, U+3F`. */
function rangesOf(codes) {
  const hex = (code) => code.toString(16).toUpperCase();
  const firsts = codes.filter((code) => !codes.includes(code - 1)).sort((a, b) => a - b);
  const lasts = codes.filter((code) => !codes.includes(code + 1)).sort((a, b) => a - b);
  const range = (first, last) => (first === last ? hex(first) : `${hex(first)}-${hex(last)}`);
  return firsts.map((first, at) => `U+${range(first, lasts[at])}`).join(", ");
}

function faceOf(file, codes) {
  return `@font-face {
  font-family: Fraunces;
  font-weight: 600;
  font-display: swap;
  src: url("${file}") format("woff2");
  unicode-range: ${rangesOf(codes)};
}`;
}

const face = readFileSync(new URL(import.meta.resolve(WHOLE)));
const options = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern"] };
const subset = await subsetFont(face, String.fromCodePoint(...COMMON), options);
const rare = ALL.filter((code) => !COMMON.includes(code));
const css = `/* Made by scripts/subset-font.js. A browser fetches a file only for a letter in its range. */
${faceOf(WHOLE, rare)}

${faceOf("./fraunces-common.woff2", COMMON)}
`;
writeFileSync(new URL("../src/web/ui/fraunces-common.woff2", import.meta.url), subset);
writeFileSync(new URL("../src/web/ui/fonts.css", import.meta.url), css);
