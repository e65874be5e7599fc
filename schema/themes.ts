import { m } from '#messages';

/** What a question is about, each with the words an author sees when she asks us to leave it alone. */
export const THEME_LABELS = {
  home: m.theme_home,
  family: m.theme_family,
  friends: m.theme_friends,
  love: m.theme_love,
  learning: m.theme_learning,
  work: m.theme_work,
  money: m.theme_money,
  play: m.theme_play,
  food: m.theme_food,
  places: m.theme_places,
  celebrations: m.theme_celebrations,
  times: m.theme_times,
  health: m.theme_health,
  hardship: m.theme_hardship,
  beliefs: m.theme_beliefs,
  self: m.theme_self,
} as const;

export type Theme = keyof typeof THEME_LABELS;

export const THEMES = Object.keys(THEME_LABELS) as [Theme, ...Theme[]];
