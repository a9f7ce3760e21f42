/** Light enough to carry dark ink, in an order that keeps like hues apart. */
const COLOURS = [
  "#f0b04a",
  "#6fb1ea",
  "#ee7566",
  "#7cc497",
  "#bd9bf0",
  "#f3e7cf",
  "#f28dbb",
  "#56c8c8",
  "#f08d4b",
  "#b9c6ee",
  "#c3d162",
  "#c9a088",
];

/** Even-odd outlines on a 24-unit square. None may suggest a role. */
const SHAPES = {
  moon: "M13 2a10 10 0 1 0 9 13A8.2 8.2 0 0 1 13 2z",
  key: "M9 11.3a5.5 5.5 0 1 1 4.5.4V15H18v3h-4.5v1.5H18V23H9.8V11.6zM11.5 4.3a2.2 2.2 0 1 0 .1 0z",
  heart: "M12 22C5 17 2 13 2 9a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 8-10 13z",
  leaf: "M21 3C9 2 2 8 5 17l-3 3 2 2 3-3c9 3 15-4 14-16zM7 16l9-8-8 9z",
  crown: "M2 5l5.5 5L12 2l4.5 8L22 5l-2 11H4zM4 17.5h16V21H4z",
  bell: "M12 1l2 2c7 2 3 10 8 15H2c5-5 1-13 8-15zM9 19.5h6a3 3 0 0 1-6 0z",
  cat: "M3 2l6 4h6l6-4v11c0 11-18 11-18 0zM6 12q2 4 4.5 1.5Q9 10.5 6 12zM18 12q-2 4-4.5 1.5Q15 10.5 18 12z",
  fish: "M0 12C5 3 13 4 17 10l6-4-2 6 2 6-6-4C13 20 5 21 0 12zM7 9.5a1.5 1.5 0 1 0 .1 0z",
  bolt: "M15 0L4 14h6L8 24 20 9h-7z",
  star: "M12 0l3.2 7.6 8.3.7-6.3 5.4 1.9 8L12 17.5l-7.1 4.2 1.9-8L.5 8.3l8.3-.7z",
  mushroom: "M1 14C1-2 23-2 23 14h-8l1 8H8l1-8zM8 7a2 2 0 1 0 .1 0zM15.5 6a2.2 2.2 0 1 0 .1 0z",
  anchor:
    "M10.5 6a3 3 0 1 1 3 0v1.5H17V10h-3.5v8.5Q17 18 18 15.5l-2-1 6-3C23 27 1 27 2 11.5l6 3-2 1q1 2.5 4.5 3V10H7V7.5h3.5z",
  umbrella: "M1 13C2-3 22-3 23 13h-9.5v6c0 6-8.5 6-8.5 0h3c0 2 2.5 2 2.5 0v-6z",
  bird: "M0 9l4-2c2-6 9-5 9 3l10-3c0 8-4 12-9 12v3h-3v-3c-5 0-7-4-7-8zM8 6a1.3 1.3 0 1 0 .1 0z",
  tower: "M5 2h3.5v3h2V2h3v3h2V2H19v6l-3 2 1 8 3 2v2H4v-2l3-2 1-8-3-2z",
  note: "M7 3l14-2v15a4 3.5 0 1 1-3-3.4V7l-8 1v10a4 3.5 0 1 1-3-3.4z",
  gem: "M6 3h12l5 6H1zM1 10.5h22L12 23z",
  butterfly: "M12 9C7-1-1 2 2 10l4 3c-6 7 3 12 6 3 3 9 12 4 6-3l4-3c3-8-5-11-10-1z",
  cup: "M2 6h18c5 1 4 8-2 8q-2 4-7.5 4C4 18 2 13 2 6zM19 8.5l-.5 3c3 0 3-3 .5-3zM3 19h16l-2 2.5H5z",
  fir: "M12 0l6 8h-3l5 6h-3l4 5h-7v4h-4v-4H3l4-5H4l5-6H6z",
};
const OUTLINES = Object.values(SHAPES);

interface SeatMark {
  readonly colour: string;
  readonly outline: string;
  /** Dark with a coloured emblem, so that a shape's second use differs by more than colour. */
  readonly inverted: boolean;
}

/** The colour of the seat at this index, readable as text on the dark ground. */
export function seatColour(index: number): string {
  return COLOURS.at(index % COLOURS.length) ?? "";
}

/** The first forty indexes all get different marks. */
export function seatMark(index: number): SeatMark {
  return {
    colour: seatColour(index),
    outline: OUTLINES.at(index % OUTLINES.length) ?? "",
    inverted: Math.floor(index / OUTLINES.length) % 2 === 1,
  };
}
