import { m } from '#messages';
import type { StageId } from './stages';

const NAMES: Record<StageId, () => string> = {
  'early-childhood': m.stage_early_childhood,
  childhood: m.stage_childhood,
  'teenage-years': m.stage_teenage_years,
  'young-adulthood': m.stage_young_adulthood,
  'building-a-life': m.stage_building_a_life,
  'middle-years': m.stage_middle_years,
  'later-years': m.stage_later_years,
};

/** In her language. A stage's own `name` is English, as the API and the model have it. */
export const stageName = (id: StageId): string => NAMES[id]();
