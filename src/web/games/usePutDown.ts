import { useEffect } from "preact/hooks";
import { useBack } from "../ui/back.ts";

/**
 * While a shared device shows one player's secrets, Back covers them. So does locking it, since
 * its owner will unlock it, whoever was holding it.
 */
export function usePutDown(isInHand: boolean, cover: () => void): void {
  useBack(isInHand ? cover : null);
  useEffect(() => {
    if (!isInHand) return undefined;
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  });
}
