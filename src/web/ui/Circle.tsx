import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { appText } from "../../text/messages/app.ts";
import { seatColour } from "../art/emblems.ts";
import "./Circle.css";
import { useText } from "./language.ts";
import { PlayerToken, type Token } from "./PlayerToken.tsx";
import { type Point, type Seating, seatAround, spaceAt, typeSize, widthOf } from "./seating.ts";

/** From one seat to another. It is decoration: say the same in words. */
export interface Arrow {
  readonly from: number;
  readonly to: number;
}

interface CircleProps {
  /** Clockwise from the top. */
  readonly players: readonly Token[];
  /** How many the table is laid for, while some have yet to sit down. */
  readonly places?: number | undefined;
  readonly arrows?: readonly Arrow[] | undefined;
  /** Fits the height that a flex column or a grid gives it. Otherwise it takes what it needs. */
  readonly fill?: boolean | undefined;
  /** Makes each player a button. */
  readonly onPick?: ((seat: number) => void) | undefined;
  /** What lies in the middle of the table. */
  readonly children?: ComponentChildren;
}

/** Players round a table. */
export function Circle(props: CircleProps): JSX.Element {
  const { players, places: count = players.length, arrows = [], fill, onPick, children } = props;
  const text = useText(appText).ui;
  const box = useRef<HTMLDivElement>(null);
  const { x: width, y: height } = useSizeInRem(box);
  const given = fill ? height : null;
  const longest = Math.max(0, ...players.map(({ name }) => widthOf(name)));
  const seating = useMemo(
    () => seatAround(count, width, given, longest),
    [count, width, given, longest],
  );
  const placeOf = (seat: number): Point | undefined =>
    seating.places[players.findIndex((player) => player.seat === seat)];
  const style = {
    height: fill ? undefined : `${seating.height}rem`,
    "--token": `${seating.token}rem`,
    "--type": `${typeSize(seating.token)}rem`,
    "--cell-x": `${seating.cell.x}rem`,
    "--cell-y": `${seating.cell.y}rem`,
    "--corner": seating.squareness === 2 ? "50%" : `${24 / seating.squareness}rem`,
  };
  return (
    <div ref={box} class={`circle ${fill ? "fill" : ""}`} style={style}>
      <div class="circle-table" />
      <svg class="circle-arrows" viewBox={`0 0 ${width} ${seating.height}`} aria-hidden="true">
        {arrows.map(({ from, to }) => {
          const [start, end] = [placeOf(from), placeOf(to)];
          if (!start || !end || from === to) return null;
          const path = arrowPath(start, end, width, seating);
          return <path key={`${from}-${to}`} d={path} stroke={seatColour(from)} pathLength={1} />;
        })}
      </svg>
      <div class="circle-middle">{children}</div>
      <ul class="circle-players" aria-label={text.players}>
        {players.map((player, at) => {
          const { x, y } = seating.places[at] ?? { x: 0, y: 0 };
          const token = <PlayerToken {...player} layout="column" />;
          const place = {
            left: `${(x / width) * 100}%`,
            top: `${y}rem`,
            "--space": `${spaceAt(seating, at, width)}rem`,
          };
          return (
            <li key={player.seat} style={place}>
              {onPick ? (
                <button type="button" onClick={() => onPick(player.seat)}>
                  {token}
                </button>
              ) : (
                token
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function useSizeInRem(box: RefObject<HTMLElement | null>): Point {
  const [size, setSize] = useState<Point>({ x: 18, y: 18 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const measure = (): void => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      if (element.clientWidth === 0) return;
      setSize({ x: element.clientWidth / rem, y: element.clientHeight / rem });
    };
    measure();
    // Measured in the next frame, because the table's own height may follow from its width.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, [box]);
  return size;
}

/** A curve across the table, from the edge of one cell to the edge of another, with a head. */
function arrowPath(from: Point, to: Point, width: number, seating: Seating): string {
  const bend = {
    x: (from.x + to.x + width * 1.5) / 5,
    y: (from.y + to.y + seating.height * 1.5) / 5,
  };
  const edge = ({ x, y }: Point): Point => {
    const [dx, dy] = [bend.x - x, bend.y - y];
    const share = 0.5 / Math.max(Math.abs(dx) / seating.cell.x, Math.abs(dy) / seating.cell.y, 0.6);
    return { x: x + dx * share, y: y + dy * share };
  };
  const [start, end] = [edge(from), edge(to)];
  const back = Math.atan2(bend.y - end.y, bend.x - end.x);
  const barb = (turn: number): string =>
    `M${end.x} ${end.y}l${Math.cos(back + turn) * 0.55} ${Math.sin(back + turn) * 0.55}`;
  return `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}${barb(0.5)}${barb(-0.5)}`;
}
