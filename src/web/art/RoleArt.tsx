import type { JSX } from "preact";
import { type ArtProps, Drawing } from "./Drawing.tsx";

// Inlined: a request for one role's picture would tell the network who holds it.
const drawings = import.meta.glob<string>("./roles/*.svg", {
  eager: true,
  import: "default",
  query: "?inline",
});

interface RoleArtProps extends ArtProps {
  readonly theme: string;
  readonly role: string;
}

/** A role's square portrait. All share their inks and brightness, so a screen's glow tells nothing. */
export function RoleArt({ theme, role, class: extra }: RoleArtProps): JSX.Element {
  return <Drawing src={drawings[`./roles/${theme}-${role}.svg`]} class={extra} />;
}
