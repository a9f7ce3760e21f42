/** Puts off costly work until it is asked for, and then does it one time only. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
