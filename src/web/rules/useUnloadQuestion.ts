import { useLayoutEffect } from "preact/hooks";

/** While there is work to lose, the browser asks before it reloads the page or closes the tab. */
export function useUnloadQuestion(hasWork: boolean): void {
  useLayoutEffect(() => {
    if (!hasWork) return undefined;
    const ask = (event: BeforeUnloadEvent): void => {
      event.preventDefault();
      // Chrome before 119 heeds only this.
      event.returnValue = true;
    };
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [hasWork]);
}
