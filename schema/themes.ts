/** What a question is about, each with the words an author sees when she asks us to leave it alone. */
export const THEME_LABELS = {
  home: 'Homes I lived in',
  family: 'Family',
  friends: 'Friends and neighbors',
  love: 'Love and companionship',
  learning: 'School and learning',
  work: 'Work',
  money: 'Money',
  play: 'Play and pastimes',
  food: 'Food',
  places: 'Places and journeys',
  celebrations: 'Celebrations and customs',
  times: 'The world at the time',
  health: 'Health',
  hardship: 'Hard times and losses',
  beliefs: 'Beliefs and values',
  self: 'What I was like',
} as const;

export type Theme = keyof typeof THEME_LABELS;

export const THEMES = Object.keys(THEME_LABELS) as [Theme, ...Theme[]];
