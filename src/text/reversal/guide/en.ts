export const en = {
  truth: {
    title: "Two pairs fight over one sentence",
    support: "Supporters want its four truth cards on the table.",
    oppose: "Opposers want to outlast them.",
  },
  turn: {
    title: "Play one card, draw one",
    truth: "Fills its slot",
    other: "Is thrown away",
    special: "Does what it says",
  },
  dead: {
    title: "A truth closes its category",
    body: "Once the true time is down, no other time can be played. With nothing to play, you are out.",
  },
  also: {
    title: "Also",
    points: [
      "The fourth truth wins for the supporters, whoever plays it. You may self-destruct instead.",
      "Either pair wins when both of its opponents are out.",
      "Partners never whisper, or show their cards.",
    ],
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
