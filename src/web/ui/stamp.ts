/** A time on this device's clock, for a file's name: "2026-12-29-2130". */
export function stampOf(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", "-").replace(":", "");
}
