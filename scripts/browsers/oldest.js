// The oldest browsers that Parlour plays on, as .browserslistrc states them.
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";
import browserslistToEsbuild from "browserslist-to-esbuild";

const path = fileURLToPath(new URL("../..", import.meta.url));

/** As the bundler takes them: "chrome87", "safari15.4". */
export const TARGETS = browserslistToEsbuild(browserslist.loadConfig({ path }));

/** `{ chrome: "87", … }`, for chrome, firefox, safari and ios. */
export const OLDEST = Object.fromEntries(TARGETS.map((each) => each.match(/\d.*|\D+/g)));
