import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ArtProps, Drawing } from "./Drawing.tsx";
import { portraitOf } from "./portraits.ts";
import sitter from "./sitter.svg?inline";

interface RoleArtProps extends ArtProps {
  readonly theme: string;
  readonly role: string;
}

/**
 * A role's square portrait, or a silhouette until it arrives. All share their inks and brightness,
 * so a screen's glow tells nothing.
 */
export function RoleArt({ theme, role, class: extra }: RoleArtProps): JSX.Element {
  const portrait = portraitOf(theme, role);
  const awaited = portrait?.src ? undefined : portrait?.arrival;
  const [, redraw] = useState({});
  useEffect(() => void awaited?.then(() => redraw({})), [awaited]);
  return <Drawing src={portrait?.src ?? sitter} class={extra} />;
}
