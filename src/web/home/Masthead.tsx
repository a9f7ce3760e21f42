import type { JSX } from "preact";
import { Logo } from "../art/Logo.tsx";

/** Parlour's name, at the top of a home page. */
export function Masthead({ tagline }: { readonly tagline: string }): JSX.Element {
  return (
    <div class="home-masthead">
      <div class="candlelit">
        <Logo />
      </div>
      <h1>Parlour</h1>
      <p>{tagline}</p>
    </div>
  );
}
