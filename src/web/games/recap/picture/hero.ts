// The top of the picture, which must say who won even as a thumbnail.
import type { Recap } from "../model.ts";
import { LOGO } from "./art.ts";
import { square } from "./shapes.ts";
import { type Block, INNER, MARGIN, type Studio, space, stack, WIDTH } from "./studio.ts";
import { words } from "./words.ts";

const MEDALLION = 250;
const RAYS = 28;

export function hero(studio: Studio, recap: Recap): Block {
  const { pen, token } = studio;
  const centred = { width: INNER, isCentred: true };
  const top = stack([space(44), masthead(studio, recap), space(22)]);
  const all = stack([
    top,
    space(MEDALLION + 14),
    words(studio, recap.headline, {
      ...centred,
      size: 104,
      shrinks: { size: 76, lines: 1 },
      colour: token("gold"),
      face: "display",
    }),
    space(8),
    words(studio, recap.cause, { ...centred, size: 34, colour: token("parchment") }),
    space(44),
  ]);
  return {
    height: all.height,
    draw(x, y) {
      backdrop(studio, recap, all.height + 120, y + top.height + MEDALLION / 2);
      // Before the shadow is on, which Safari would put behind each shape in the drawing.
      square(studio, recap.picture, (WIDTH - MEDALLION) / 2, y + top.height, MEDALLION);
      pen.save();
      pen.shadowColor = token("ground");
      pen.shadowBlur = 18;
      all.draw(x, y);
      pen.restore();
    },
  };
}

function masthead(studio: Studio, { title, facts }: Recap): Block {
  const { token } = studio;
  const line = { width: INNER, isCentred: true };
  return stack([
    words(studio, title, {
      ...line,
      size: 44,
      shrinks: { size: 32, lines: 1 },
      colour: token("parchment"),
      face: "display",
    }),
    words(studio, facts.join("  ·  "), { ...line, size: 27, colour: token("parchment") }),
  ]);
}

/** The scene, which sinks into the ground, and candlelight round the medallion. */
function backdrop(
  { pen, token, imageOf }: Studio,
  recap: Recap,
  height: number,
  lit: number,
): void {
  const scene = imageOf(recap.backdrop);
  const width = Math.max(WIDTH, (height * 16) / 9);
  const tall = (width * 9) / 16;
  if (scene) pen.drawImage(scene, (WIDTH - width) / 2, height - tall, width, tall);

  const light = pen.createRadialGradient(WIDTH / 2, lit, MEDALLION / 3, WIDTH / 2, lit, 420);
  light.addColorStop(0, `${token("gold")}66`);
  light.addColorStop(1, `${token("gold")}00`);
  pen.fillStyle = light;
  pen.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (2 * Math.PI * ray) / RAYS;
    pen.moveTo(WIDTH / 2, lit);
    pen.arc(WIDTH / 2, lit, 420, angle, angle + Math.PI / RAYS);
  }
  pen.fill();

  const dusk = pen.createLinearGradient(0, 0, 0, height);
  dusk.addColorStop(0.4, `${token("ground")}00`);
  dusk.addColorStop(0.8, `${token("ground")}60`);
  dusk.addColorStop(1, token("ground"));
  pen.fillStyle = dusk;
  pen.fillRect(0, 0, WIDTH, height + 1);
}

export function signature(studio: Studio): Block {
  const style = { width: INNER, size: 36, colour: studio.token("gold"), face: "display" } as const;
  const name = words(studio, "Parlour", style);
  const mark = 56;
  return {
    height: mark + MARGIN,
    draw(x, y) {
      const left = x + (INNER - mark - 10 - name.width) / 2;
      square(studio, LOGO, left, y, mark);
      name.draw(left + mark + 10, y + (mark - name.height) / 2 + 4);
    },
  };
}
