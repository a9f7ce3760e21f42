import type { JSX } from "preact";
import { usePortraits } from "../../art/portraits.ts";
import { RoleArt } from "../../art/RoleArt.tsx";
import type { DeckProps } from "../index.ts";

interface DeckPortraitProps extends Pick<DeckProps, "deck"> {
  readonly theme: string;
  readonly role: string;
}

/** One portrait of the lobby's deck. It fetches that deck's, and not the whole cast's. */
export function DeckPortrait({ theme, deck, role }: DeckPortraitProps): JSX.Element {
  usePortraits(theme, deck);
  return <RoleArt theme={theme} role={role} />;
}
