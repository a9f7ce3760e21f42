import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MafiaParts } from "../../../games/mafia/parts.ts";
import type { DeckProps } from "../index.ts";
import { Guide } from "./Guide.tsx";

const PAGE_MS = 20_000;

/** The guide before the deal. Nobody is near a television, so there it turns its own pages. */
export function Briefing({ rules, players }: DeckProps<MafiaParts>): JSX.Element {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setTurns(turns + 1), PAGE_MS);
    return () => clearTimeout(timer);
  }, [turns]);
  return <Guide rules={rules} players={players} turns={turns} />;
}
