import { expect, test } from "vitest";
import { range } from "../../engine/plain.ts";
import { seatAround, spaceAt } from "./seating.ts";

test.for([
  { where: "the narrowest phone", width: 18, height: null },
  { where: "a phone", width: 22.4, height: null },
  { where: "a television", width: 57, height: 26 },
  { where: "half of a television", width: 34, height: 24 },
  { where: "half of a television, with long names", width: 34, height: 24, longest: 16 },
])(
  "up to forty players sit on $where, and no name covers another",
  ({ width, height, longest }) => {
    for (const count of range(41)) {
      const seating = seatAround(count, width, height, longest);
      const boxes = seating.places.map(({ x, y }, at) => {
        const [across, down] = [spaceAt(seating, at, width) / 2, seating.cell.y / 2];
        const slack = 1e-6;
        return [x - across + slack, x + across - slack, y - down + slack, y + down - slack];
      });
      expect(boxes).toHaveLength(count);
      for (const [at, [left, right, top, bottom]] of boxes.entries()) {
        expect(Math.min(left, top, width - right, seating.height - bottom)).toBeGreaterThanOrEqual(
          0,
        );
        const covered = boxes
          .slice(0, at)
          .filter(([l, r, t, b]) => l < right && left < r && t < bottom && top < b);
        expect(covered, `under seat ${at} of ${count}`).toEqual([]);
      }
    }
  },
);
