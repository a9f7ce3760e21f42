import { defineConfig, type ModulePreloadOptions, type UserConfig } from "vite";
import { oldBrowsers } from "./scripts/browsers/plugin.js";

/** A page takes each part's messages from the module that fetches only one language. */
const resolve = {
  alias: [{ find: /\/messages\/(?!languages)([\w-]+\.ts)$/, replacement: "/messages/lazy/$1" }],
};

/**
 * The first script would otherwise list every chunk that any later one needs, which costs a guest
 * 2 kB. The later ones keep their lists.
 */
const modulePreload: ModulePreloadOptions = {
  polyfill: false,
  resolveDependencies: (_, chunks, { hostId, hostType }) =>
    hostType === "js" && hostId.startsWith("assets/index-") ? [] : chunks,
};

const build = {
  modulePreload,
  emptyOutDir: true,
  // In kB. The largest chunk holds jschardet's tables, and is fetched only to read a file.
  chunkSizeWarningLimit: 1300,
};

function app(): UserConfig {
  return {
    resolve,
    root: "src/web",
    base: "./",
    plugins: [oldBrowsers()],
    build: { outDir: "../../dist/web", ...build },
  };
}

/** One-device play as static files. Every address in it is relative, so any folder will do. */
async function site(): Promise<UserConfig> {
  const { VitePWA } = await import("vite-plugin-pwa");
  const offline = VitePWA({
    // The script that this would add throws if it fails, so the page registers for itself.
    injectRegister: false,
    manifest: {
      name: "Parlour",
      short_name: "Parlour",
      description: "Hidden-role party games on one device.",
      display: "standalone",
      background_color: "#14101a",
      theme_color: "#14101a",
      icons: [
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
    workbox: {
      globPatterns: ["**/*.{html,js,css,svg,png,woff2}"],
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      // The first visit works offline at once. A new version waits until every tab is closed, so
      // that no game has its files changed under it.
      clientsClaim: true,
      skipWaiting: false,
    },
  });
  return {
    resolve,
    root: "src/web/device/site",
    base: "./",
    publicDir: "../../public",
    plugins: [oldBrowsers(), offline],
    build: { outDir: "../../../../dist/site", ...build },
  };
}

export default defineConfig(({ mode }) => (mode === "site" ? site() : app()));
