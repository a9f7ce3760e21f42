// A recap as a PNG. It uses only a plain 2D canvas, which old iPhones have.
import type { Recap } from "../model.ts";
import { inTime, loadArt } from "./art.ts";
import { others, winners } from "./cast.ts";
import { hero, signature } from "./hero.ts";
import { DENSITIES, story } from "./story.ts";
import { type Block, MARGIN, type Studio, stack, WIDTH } from "./studio.ts";

/** Chat apps shrink a picture by its longer side, so the story is set tighter as it grows. */
const HEIGHTS = [2600, 5000, Number.POSITIVE_INFINITY];
/** An iPhone's canvas holds 4096 × 4096 pixels, of any shape. A taller picture is scaled down. */
const MOST_HEIGHT = 12_000;

export async function pictureOf(recap: Recap): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser has no canvas to spare.");
  const page = getComputedStyle(document.documentElement);
  const token: Studio["token"] = (name) => page.getPropertyValue(`--${name}`).trim();
  const [imageOf] = await Promise.all([
    loadArt(recap),
    inTime(document.fonts.load(`600 1em ${token("display")}`)),
  ]);
  const all = layOut({ pen, token, imageOf }, recap);

  const scale = Math.min(1, MOST_HEIGHT / all.height);
  canvas.width = Math.round(WIDTH * scale);
  canvas.height = Math.round(all.height * scale);
  pen.fillStyle = token("ground");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.imageSmoothingQuality = "high";
  all.draw(MARGIN, 0);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
  // Safari counts a canvas against its memory until long after it is dropped.
  canvas.width = canvas.height = 0;
  if (!png) throw new Error("This browser could not make the picture.");
  return png;
}

function layOut(studio: Studio, recap: Recap): Block {
  const top = stack([
    hero(studio, recap),
    stack([winners(studio, recap), others(studio, recap)], 34),
  ]);
  const hasCards = recap.episodes.some(({ exhibits }) => exhibits.length > 0);
  let all = top;
  for (const [index, density] of DENSITIES.entries()) {
    all = stack([top, story(studio, recap, density), signature(studio)], 34);
    // A row of cards needs the whole width.
    if (hasCards || all.height <= (HEIGHTS[index] ?? 0)) break;
  }
  return all;
}
