import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { seatsText } from "../../text/messages/seats.ts";
import { announce } from "./Announcer.tsx";
import { Icon } from "./Icon.tsx";
import { useText } from "./language.ts";
import "./NameList.css";
import { PlayerToken, type Token } from "./PlayerToken.tsx";
import { type Drag, useDrag } from "./useDrag.ts";

/** The same items, with one taken out and put back at another place. */
export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  const rest = items.filter((_, at) => at !== from);
  return [...rest.slice(0, to), ...items.slice(from, from + 1), ...rest.slice(to)];
}

interface SeatOrderProps {
  /** No two have the same name. */
  readonly players: readonly Token[];
  readonly onMove: (from: number, to: number) => void;
  /** More buttons, at the end of a player's row. */
  readonly toolsFor?: (index: number) => ComponentChildren;
}

/** Names to put in order: by dragging, by tapping a name and then its place, or by arrow keys. */
export function SeatOrder({ players, onMove, toolsFor }: SeatOrderProps): JSX.Element {
  const text = useText(seatsText).order;
  const list = useRef<HTMLOListElement>(null);
  const hint = useId();
  const [heldName, hold] = useState<string | null>(null);
  const held = players.findIndex(({ name }) => name === heldName);
  // A mouse that lets go of a row also clicks it.
  const wasDragged = useRef(false);
  const focused = useRef<HTMLElement | null>(null);
  // A row loses the focus when it is moved in the page.
  useLayoutEffect(() => {
    focused.current?.focus();
    focused.current = null;
  });

  function reorder(from: number, to: number): void {
    const player = players[from];
    hold(null);
    if (!player || !players[to] || from === to) return;
    onMove(from, to);
    announce(text.moved({ name: player.name, place: to + 1, count: players.length }));
  }
  const { drag, press } = useDrag(list, (from, to) => {
    wasDragged.current = true;
    reorder(from, to);
  });
  function tap(index: number, name: string, isByKey: boolean): void {
    if (wasDragged.current && !isByKey) return;
    if (held < 0) hold(name);
    else reorder(held, index);
  }
  function step(index: number, event: KeyboardEvent, row: HTMLElement): void {
    const places: Partial<Record<string, number>> = {
      ArrowUp: index - 1,
      ArrowDown: index + 1,
      Home: 0,
      End: players.length - 1,
    };
    const to = places[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (players[to] && to !== index) focused.current = row;
    reorder(index, to);
  }

  return (
    <>
      <p id={hint} class="muted name-list-hint" aria-live="polite">
        <span class={held < 0 ? undefined : "away"}>{text.hint}</span>
        {heldName !== null && held >= 0 && <strong>{text.held({ name: heldName })}</strong>}
      </p>
      <ol ref={list} class={`name-list movable ${drag ? "dragging" : ""}`}>
        {players.map((player, index) => (
          <li
            key={player.name}
            class={index === held || index === drag?.from ? "held" : undefined}
            style={drag ? { transform: `translateY(${shiftOf(index, drag) * 100}%)` } : undefined}
          >
            <button
              type="button"
              class="name-list-name"
              aria-pressed={index === held}
              aria-describedby={hint}
              onPointerDown={(event) => {
                wasDragged.current = false;
                press(index, event);
              }}
              onClick={(event) => tap(index, player.name, event.detail === 0)}
              onKeyDown={(event) => step(index, event, event.currentTarget)}
            >
              <PlayerToken {...player} size="small" />
              {/* Or Chrome takes a quick drag for a fling, and spends the next tap on ending it. */}
              <span class="name-list-grip" onTouchMove={(event) => event.preventDefault()}>
                <Icon name={index === held ? "check" : "grip"} />
              </span>
            </button>
            {toolsFor?.(index)}
          </li>
        ))}
      </ol>
    </>
  );
}

/** How many rows a row stands from its place: those that the dragged one has passed make way. */
function shiftOf(index: number, { from, to, by }: Drag): number {
  if (index === from) return by;
  if (index > from && index <= to) return -1;
  return index < from && index >= to ? 1 : 0;
}
