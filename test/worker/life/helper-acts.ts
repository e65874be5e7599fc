// What her helper does, and her undoing of it.
import { expect } from 'vitest';
import { wordsIn } from './life';

const STAGES = ['childhood', 'later-years'];
const pick = (list, number) => list[number % list.length];
const actionsOf = async (author, kind) =>
  (await author.ok('GET', '/api/family')).helperActions.filter((one) => one.kind === kind && one.subjectId);

function rename(life, to) {
  for (const answer of life.answers.values()) {
    answer.paragraphs = answer.paragraphs.map((one) => one.map((text) => text.replace(life.name, to)));
  }
  life.name = to;
}

/** Each depends on what stands, so none is made at once with another act. */
export const HELPER_ACTS = {
  async recordAtTheTable({ life, cast: { author, helper } }, [stage, kind]) {
    const stageId = pick(STAGES, stage);
    const asked = await helper.ask({ stageId });
    const hidden = wordsIn(JSON.stringify(asked)).filter((word) => life.words.get(word).owners.every(life.isHidden));
    expect(hidden, 'private or deleted, and asked at the table').toEqual([]);

    // Her own acts count on the bank's questions being free.
    const { id: questionId } = await helper.ask({ stageId, own: true });
    const owners = [];
    const originalTranscript = life.newSentence(owners, kind);
    const { id } = await helper.help('POST', '/api/responses', { questionId, originalTranscript });
    owners.push(id);
    const chapter = life.reshaped ? null : stageId;
    life.answers.set(id, { id, paragraphs: [[originalTranscript]], visibility: 'family', chapter });
    expect((await actionsOf(author, 'story')).filter(({ subjectId }) => subjectId === id)).toHaveLength(1);
  },

  async choosePrivacyAtTheTable({ life, cast: { author, helper } }, [which]) {
    const story = pick((await helper.ok('GET', `/api/help/${author.id}`)).stories, which);
    if (!story) return;
    await helper.help('PATCH', `/api/responses/${story.id}/visibility`, { visibility: 'private' });
    life.answers.get(story.id).visibility = 'private';
  },

  async overwriteAsHelper({ life, cast: { helper } }, [which]) {
    const answer = pick(
      life.standing.filter(({ id }) => life.isHidden(id)),
      which,
    );
    if (!answer) return;
    const path = helper.forHer(`/api/responses/${answer.id}/autosave`);
    expect((await helper.refused('PATCH', path, { originalTranscript: 'Gone.', status: 'complete' })).status).toBe(404);
  },

  async respellAsHelper({ life, cast: { author, helper } }, [undo]) {
    const respelling = { from: life.name, to: `Edyt${String.fromCharCode(97 + (life.corrections++ % 26))}y` };
    const places = await helper.help('POST', '/api/names/places', respelling);
    expect(
      places.filter(({ answerId }) => life.isHidden(answerId)),
      'private, and to be respelled',
    ).toEqual([]);
    if (places.length === 0) return;
    const everywhere = (await author.ok('POST', '/api/names/places', respelling)).length === places.length;
    const { id } = await helper.help('POST', '/api/names/corrections', { ...respelling, places });
    expect((await actionsOf(author, 'spelling')).map(({ subjectId }) => subjectId)).toContain(id);
    // The test knows one spelling at a time, so she undoes a correction that could not reach every place.
    if (everywhere && undo % 2) rename(life, respelling.to);
    else await author.ok('DELETE', `/api/names/corrections/${id}`);
  },

  async deleteHelpersStory({ life, cast: { author } }, [which]) {
    const deed = pick(await actionsOf(author, 'story'), which);
    if (!deed) return;
    await author.ok('DELETE', `/api/responses/${deed.subjectId}`);
    life.answers.get(deed.subjectId).deleted = true;
  },
};
