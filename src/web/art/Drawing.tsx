import type { JSX } from "preact";

export interface ArtProps {
  readonly class?: string | undefined;
}

interface DrawingProps extends ArtProps {
  readonly src: string | undefined;
  /** Width and height in the drawing's own units, so that its box is kept while it loads. */
  readonly size?: readonly [number, number];
}

/** A decorative picture: whatever it shows, the screen also says in words. */
export function Drawing({ src, size = [200, 200], class: extra = "" }: DrawingProps): JSX.Element {
  const [width, height] = size;
  return <img class={`art ${extra}`} src={src} alt="" width={width} height={height} />;
}
