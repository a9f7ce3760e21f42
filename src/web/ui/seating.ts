// Where players sit in a box: round an oval when they fit, round a long table when they do not.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** All in rem. */
export interface Seating {
  readonly height: number;
  /** The width of an emblem. */
  readonly token: number;
  /** The room that each player has, for the emblem and the words under it. */
  readonly cell: Point;
  /** The middle of each player's cell, clockwise from the top. */
  readonly places: readonly Point[];
  /** 2 is an oval, and more is squarer. */
  readonly squareness: number;
}

const SAMPLES = 360;

/** Emblem sizes and table shapes, best first. */
const COMFORTABLE = [
  ...[4, 3.5, 3, 2.6, 2.3].map((token) => [token, 2] as const),
  ...[2.6, 2.3, 2].map((token) => [token, 3.5] as const),
  [2, 12],
] as const;
const CRAMPED = [1.8, 1.6, 1.4, 1.2, 1, 0.8].map((token) => [token, 12] as const);

/** In ems. No seat is widened for more of a name than this, nor for more of the table's width. */
const LONGEST_NAME = 10;
const WIDEST_SEAT = 1 / 4;

/** The size of a name's type, in rem. */
export const typeSize = (token: number): number => token * 0.14 + 0.46;

/** Roughly how wide a name is, in ems. From U+2E80 up, most characters are square. */
export function widthOf(name: string): number {
  return [...name].reduce((sum, each) => sum + (/[mw\u2e80-\uffff]/i.test(each) ? 1.05 : 0.66), 0);
}

/** With a null `height`, the table is as long as it needs to be. `longestName` is in ems. */
export function seatAround(
  count: number,
  width: number,
  height: number | null,
  longestName = 0,
): Seating {
  if (height !== null) {
    const plain =
      firstFit(count, width, height, [...COMFORTABLE, ...CRAMPED]) ??
      arrange(count, width, height, 0.8, 12);
    // Seats widen for a long name, but not so far that everyone's is much smaller.
    const tries = COMFORTABLE.filter(([token]) => token > plain.token * 0.7);
    const fitting = plain.cell.x / typeSize(plain.token);
    for (let ems = Math.min(longestName, LONGEST_NAME); ems > fitting; ems -= 0.5) {
      const widened = firstFit(count, width, height, tries, ems);
      if (widened) return widened;
    }
    return plain;
  }
  const tries = COMFORTABLE.filter(([token]) => token <= Math.max(2, width / 7));
  const longest = count * 4 + 24;
  for (let length = Math.min(width * 0.95, 24); length < longest; length += 2) {
    const seating = firstFit(count, width, length, tries);
    if (seating) return seating;
  }
  return arrange(count, width, longest, 2, 12);
}

function firstFit(
  count: number,
  width: number,
  height: number,
  tries: readonly (readonly [number, number])[],
  ems = 0,
): Seating | null {
  for (const [token, squareness] of tries) {
    const seating = arrange(count, width, height, token, squareness, ems);
    if (isClear(seating)) return seating;
  }
  return null;
}

function isClear({ places, cell }: Seating): boolean {
  return places.every((place, at) => places.slice(0, at).every((to) => gap(place, to, cell) >= 1));
}

/** How wide a player's name may be: wider than their cell, where no neighbour is beside them. */
export function spaceAt({ places, cell }: Seating, at: number, width: number): number {
  const place = places[at];
  if (!place) return cell.x;
  const beside = places.filter((other) => other !== place && Math.abs(other.y - place.y) < cell.y);
  const toNeighbours = beside.map((other) => Math.abs(other.x - place.x));
  return Math.min(cell.x * 1.6, place.x * 2, (width - place.x) * 2, ...toNeighbours);
}

/** The distance in cells: two players are clear of each other from 1 up. */
function gap(from: Point, to: Point, cell: Point): number {
  return Math.max(Math.abs(from.x - to.x) / cell.x, Math.abs(from.y - to.y) / cell.y);
}

function arrange(
  count: number,
  width: number,
  height: number,
  token: number,
  squareness: number,
  ems = 0,
): Seating {
  const forName = Math.min(ems * typeSize(token), width * WIDEST_SEAT);
  const cell = { x: Math.max(token * 1.3 + 1.3, forName), y: token * 1.25 + 1.1 };
  const reach = { x: Math.max(0, width - cell.x) / 2, y: Math.max(0, height - cell.y) / 2 };
  const rim = Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const angle = (2 * Math.PI * sample) / SAMPLES;
    const [x, y] = [Math.sin(angle), -Math.cos(angle)];
    const radius = (Math.abs(x) ** squareness + Math.abs(y) ** squareness) ** (-1 / squareness);
    return { x: width / 2 + x * radius * reach.x, y: height / 2 + y * radius * reach.y };
  });
  return { height, token, cell, squareness, places: spread(count, rim, cell) };
}

/** Points along the rim at equal distances in cells, so that names crowd no more than emblems. */
function spread(count: number, rim: readonly Point[], cell: Point): Point[] {
  let length = 0;
  const along = rim.map((point, at) => {
    length += gap(point, rim[at - 1] ?? point, cell);
    return length;
  });
  return Array.from({ length: count }, (_, place) => {
    const at = along.findIndex((distance) => distance >= (length * place) / count);
    return rim[at] ?? { x: 0, y: 0 };
  });
}
