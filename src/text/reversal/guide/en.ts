export const en = {
  truth: {
    title: "Two pairs fight over one sentence",
    support: "Supporters win when its four truth cards are on the table, whoever played them.",
    oppose:
      "Opposers win by outlasting the supporters. Eliminate both opponents, and either pair wins.",
  },
  turn: {
    title: "Play one card, draw one",
    body: "A truth card fills its slot. Any other card is discarded. Partners never show their cards.",
  },
  dead: {
    title: "A truth closes its category",
    body: "Once the true time is down, every other time is dead in your hand. With nothing to play, you are eliminated. You may also self-destruct, rather than play the fourth truth.",
  },
  specials: "The special cards",
  tips: {
    title: "Monkey’s advice",
    support:
      "Supporters: shed your own cards of a category before you lay its truth, and keep the Red for the fourth.",
    oppose: "Opposers: hold truths back, and play the Black when three are down.",
  },
  tournament: "Eight players start at two tables, and the winning pairs meet in a final.",
  emptyZone: "Tonight it can be played only while the zone is empty.",
  chosen: "Tonight you see their cards, and pick.",
};
