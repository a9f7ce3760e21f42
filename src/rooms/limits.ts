/** Each is above anything that a real party does. The manual lists them. */
export const LIMITS = {
  /** Forty players, with space for screens and spectators. */
  members: 64,
  /** Other players on one phone. */
  borrowers: 4,
  nameCharacters: 24,
  /** Lines kept for one audience of one channel: a line every two seconds, for over an hour. */
  chatLines: 2000,
  /** And their length in all, since a phone that reconnects is sent them again. */
  chatCharacters: 100_000,
  /** Of the table's lines, those that outlast a match. Each deal sends them to everyone again. */
  earlierChatLines: 200,
  notices: 20,
  /** Open tabs or programs of one member. The last command of each is remembered. */
  senders: 16,
  movesAtOnce: 200,
  /** In one match, shared out evenly between its seats. */
  seatsMoves: 25_000,
  /** In one match: table moves, and all of a narrator's. */
  tableMoves: 25_000,
  /** Past either of those: a seat's moves of one type in one step. */
  movesPastLimit: 4,
  /** In all. The last few thousand are kept for the table moves that can end a match. */
  matchMoves: 60_000,
  endingMoves: 5000,
  /** A move counts once more against all of those for each so many characters of its text. */
  charactersAMove: 100,
  /** Entries in a room's log, after which it deals no more. */
  logEntries: 5_000_000,
  /** The same for the names in its standings, and their length in all. */
  standingsNames: 10_000,
  standingsCharacters: 200_000,
  pastGamesAtOnce: 20,
  timerSeconds: 3600,
  frameBytes: 65_536,
  frameDepth: 12,
} as const;

export const SKIP_COUNTDOWN_MS = 3000;
/** How long bots play on with nobody connected: long enough for a reload. */
export const BOTS_ALONE_MS = 15_000;
export const TAKE_OVER_AFTER_MS = 60_000;
/** Longer than a reload or a dropped connection, after which a full room may let an onlooker go. */
export const LONG_AWAY_MS = 60_000;
