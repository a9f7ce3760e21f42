// Messages that belong together sit in one file, for whoever writes or translates them. A guest's
// lobby needs only the names of the roles and the games, so the rest are compiled as parts of their own.

const NAMES = ["village", "city"];

/** One language's parts as they are compiled. */
export function splitForLobby(parts) {
  const { roles = {}, wins, ...names } = parts["mafia-names"] ?? {};
  const { presets, ...app } = parts.app ?? {};
  return {
    ...parts,
    ...(parts["mafia-names"] && {
      "mafia-names": { ...names, roles: keeping(roles, (key) => NAMES.includes(key)) },
      "mafia-cards": { wins, roles: keeping(roles, (key) => !NAMES.includes(key)) },
    }),
    ...(presets && {
      app: { ...app, presets: keeping(presets, (key) => key !== "blurb") },
      blurbs: { presets: keeping(presets, (key) => key === "blurb") },
    }),
  };
}

/** Each of some groups, with only some of its keys. */
function keeping(groups, isKept) {
  return Object.fromEntries(
    Object.entries(groups ?? {}).map(([id, group]) => [
      id,
      Object.fromEntries(Object.entries(group ?? {}).filter(([key]) => isKept(key))),
    ]),
  );
}
