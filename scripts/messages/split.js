// A role's messages sit together in mafia-names.json, for whoever writes or translates one. A guest's
// lobby needs only the names, so the rest is compiled as a part of its own, `mafia-cards`.

const NAMES = ["village", "city"];

/** One language's parts as they are compiled. */
export function withCardsApart(parts) {
  if (!parts["mafia-names"]) return parts;
  const { roles, wins, ...rest } = parts["mafia-names"];
  const keeping = (isKept) =>
    Object.fromEntries(
      Object.entries(roles ?? {}).map(([id, role]) => [
        id,
        Object.fromEntries(Object.entries(role ?? {}).filter(([key]) => isKept(key))),
      ]),
    );
  return {
    ...parts,
    "mafia-names": { ...rest, roles: keeping((key) => NAMES.includes(key)) },
    "mafia-cards": { wins, roles: keeping((key) => !NAMES.includes(key)) },
  };
}
