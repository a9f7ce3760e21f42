// Brings the drawings that a recap shows, in a form that every browser puts on a canvas.
import { cardSrc } from "../../../art/CardArt.tsx";
import logo from "../../../art/logo.svg?inline";
import { momentSrc } from "../../../art/Moment.tsx";
import { loadPortraits, portraitOf } from "../../../art/portraits.ts";
import { sceneSrc } from "../../../art/Scene.tsx";
import type { Art, Recap } from "../model.ts";
import type { Studio } from "./studio.ts";

/** After this, the picture is made without whatever has not arrived. */
const PATIENCE_MS = 15_000;

export const LOGO: Art = { type: "logo" };

export function inTime<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, undefined);
    void work.then(resolve, () => resolve(undefined)).then(() => clearTimeout(timer));
  });
}

export async function loadArt(recap: Recap): Promise<Studio["imageOf"]> {
  const all = [
    LOGO,
    recap.picture,
    recap.backdrop,
    ...recap.people.flatMap(({ portrait }) => portrait ?? []),
    ...recap.episodes.flatMap(({ picture, exhibits }) => [picture, ...exhibits.map((e) => e.art)]),
  ];
  const keyOf = (art: Art): string => JSON.stringify(art);
  const once = new Map(all.map((art) => [keyOf(art), art]));
  const arrivals = [...once].map(async ([key, art]) => [key, await inTime(imageOf(art))] as const);
  const images = new Map(await Promise.all(arrivals));
  return (art) => images.get(keyOf(art));
}

async function imageOf(art: Art): Promise<HTMLImageElement> {
  const [width, height] = art.type === "scene" ? [1600, 900] : [400, 400];
  const source = await sourceAt((await addressOf(art)) ?? "data:,");
  // Without a size of its own, Firefox draws nothing and Safari draws it blurred.
  const sized = source.replace("<svg ", `<svg width="${width}" height="${height}" `);
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  });
  return image;
}

async function addressOf(art: Art): Promise<string | undefined> {
  switch (art.type) {
    case "logo":
      return logo;
    case "card":
      return cardSrc(art.card);
    case "moment":
      return momentSrc(art.kind, art.theme);
    case "scene":
      return sceneSrc(art.time, art.theme);
    case "role": {
      // The game is over, so asking for one role's portrait gives nothing away.
      loadPortraits(art.theme, { [art.role]: 1 });
      const portrait = portraitOf(art.theme, art.role);
      await portrait?.arrival;
      return portrait?.src;
    }
  }
}

/** The server's content policy lets no page fetch a `data:` address. */
async function sourceAt(address: string): Promise<string> {
  const [, kind, data] = address.match(/^data:([^,]*),(.*)$/s) ?? [];
  if (data === undefined) return (await fetch(address)).text();
  return kind?.endsWith(";base64") ? atob(data) : decodeURIComponent(data);
}
