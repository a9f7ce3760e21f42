import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

const SMALLEST = 0.25;
const HALVINGS = 7;

/**
 * Shrinks what it holds until all of it is inside the box. It scales, because a browser may refuse
 * a small font.
 */
export function Fitted(props: {
  readonly class: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const refit = (): void => void (box.current && fit(box.current));
    refit();
    void document.fonts.ready.then(refit);
  });
  return (
    <div ref={box} class={`paper-fitted ${props.class}`}>
      <div>{props.children}</div>
    </div>
  );
}

function fit(box: HTMLElement): void {
  const content = box.firstElementChild;
  if (!(content instanceof HTMLElement)) return;
  const fitsAt = (scale: number): boolean => {
    content.style.width = `${100 / scale}%`;
    content.style.transform = `scale(${scale})`;
    return content.offsetHeight * scale <= box.clientHeight;
  };
  if (fitsAt(1)) return;
  let [fitting, tooLarge] = [SMALLEST, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (fitting + tooLarge) / 2;
    if (fitsAt(middle)) fitting = middle;
    else tooLarge = middle;
  }
  fitsAt(fitting);
}
