import { seatMark } from "../../../art/emblems.ts";
import { seatNumbers } from "../../../ui/seat-numbers.ts";
import type { Art, Person } from "../model.ts";
import { type Block, INNER, type Pen, type Studio } from "./studio.ts";
import { words } from "./words.ts";

export type Box = readonly [x: number, y: number, width: number, height: number];

/** Safari 15 has no `roundRect`. */
function trace(pen: Pen, [x, y, width, height]: Box, radius: number): void {
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.closePath();
}

export function panel(pen: Pen, box: Box, fill: string, edge: string): void {
  trace(pen, box, 18);
  pen.fillStyle = fill;
  pen.fill();
  pen.strokeStyle = edge;
  pen.lineWidth = 2;
  pen.stroke();
}

export function square(
  { pen, imageOf }: Studio,
  art: Art,
  x: number,
  y: number,
  size: number,
): void {
  const image = imageOf(art);
  if (image) pen.drawImage(image, x, y, size, size);
}

/** A player's token, as `Emblem` draws it. */
function emblem({ pen, token }: Studio, seat: number, x: number, y: number, size: number): void {
  const { colour, outline, inverted } = seatMark(seat);
  const [ground, ink] = inverted ? [token("ground"), colour] : [colour, token("ground")];
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 36, size / 36);
  pen.translate(6, 6);
  for (const [radius, fill] of [
    [20, token("ground")],
    [18, colour],
    [16, ground],
  ] as const) {
    pen.beginPath();
    pen.arc(12, 12, radius, 0, 2 * Math.PI);
    pen.fillStyle = fill;
    pen.fill();
  }
  pen.fillStyle = ink;
  if (seatNumbers.get()) {
    const height = seat < 9 ? 27 : 21;
    pen.font = `700 ${height}px ${token("body")}`;
    pen.textAlign = "center";
    pen.textBaseline = "alphabetic";
    pen.fillText(`${seat + 1}`, 12, 12 + height * 0.36, 28);
  } else pen.fill(new Path2D(outline), "evenodd");
  pen.restore();
}

/** A role's portrait with the player's emblem on its corner, or the emblem alone. */
export function face(studio: Studio, person: Person, x: number, y: number, size: number): void {
  const { seat, portrait } = person;
  const hasPortrait = portrait !== null && studio.imageOf(portrait) !== undefined;
  if (hasPortrait) square(studio, portrait, x, y, size);
  const small = hasPortrait ? Math.round(size * 0.2 + 12) : size * 0.9;
  const offset = hasPortrait ? size - small + 4 : size * 0.05;
  emblem(studio, seat, x + offset, y + offset, small);
}

/** A section's name between two rules. */
export function heading(studio: Studio, title: string, colour: string): Block {
  const { pen } = studio;
  const style = { width: INNER, size: 38, colour, face: "display", isCentred: true } as const;
  const label = words(studio, title, style);
  const length = (INNER - label.width) / 2 - 28;
  return {
    height: label.height + 18,
    draw(x, y) {
      label.draw(x, y);
      pen.fillStyle = colour;
      pen.globalAlpha = 0.4;
      for (const left of [x, x + INNER - length]) {
        pen.fillRect(left, Math.round(y + label.height / 2), length, 2);
      }
      pen.globalAlpha = 1;
    },
  };
}
