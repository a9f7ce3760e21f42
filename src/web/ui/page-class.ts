import { useLayoutEffect } from "preact/hooks";

/** A class once for each component that asks for it. */
const asked: string[] = [];

/**
 * While the component is drawn, the page's root has these classes. It is how a part restyles what
 * is round it, since the oldest browsers have no `:has()`.
 */
export function usePageClass(classes: string | false): void {
  useLayoutEffect(() => {
    const names = (classes || "").match(/\S+/g) ?? [];
    const { classList } = document.documentElement;
    asked.push(...names);
    classList.add(...names);
    return () => {
      for (const name of names) {
        asked.splice(asked.indexOf(name), 1);
        classList.toggle(name, asked.includes(name));
      }
    };
  }, [classes]);
}
