// What no sentence may hold, in each language.

/** A value that was not given, or an id in place of its words. */
const UNFILLED =
  /undefined|\bnull\b|NaN|[{}]|^\s|\s[,.]|\s\s|^$|\b(townsperson|wild-child|serial-killer)\b/;

/** Latin letters among others, or a name that was not declined or contracted. */
const OWN = {
  zh: /[a-z]{2}/,
  ja: /[a-z]{2}/,
  ru: /[a-z]{2}/,
  es: /(^|\s)([Dd]e|[Aa]) el\s/,
  fr: /(^|\s)([Dd]e|[Àà]) les? [A-ZÉ]|(^|\s)(de|que) [AEIOUÉ]|[^\u00a0][?!;]/,
  pt: /(^|\s)([Dd]e|[Ee]m|[Pp]or|[Aa]) (o|a|os|as)\s/,
  de: /(^|\s)(von|mit|zu|bei|aus) (die|das) [A-ZÄÖÜ]/,
};

export function faultsIn(language) {
  return new RegExp([UNFILLED, OWN[language]].flatMap((each) => each?.source ?? []).join("|"));
}
