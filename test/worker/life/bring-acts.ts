// Bringing a file in, and taking it back.
import { expect } from 'vitest';
import { bringWriting } from '../bring';

const STAGES = ['childhood', 'later-years'];

export const BRING_ACTS = {
  async bringFile({ life, author }, [stage, count, kind]) {
    const told = [0, 1].slice(count % 2).map((index) => {
      const owners = [];
      return { owners, text: life.newSentence(owners, kind + index), stageId: STAGES[(stage + index) % 2] };
    });
    const { id, stories, at, described } = await bringWriting(author, told);
    for (const [place, { answerId, stageId }] of stories.entries()) {
      told[place].owners.push(answerId);
      const chapter = life.reshaped ? null : stageId;
      life.answers.set(answerId, {
        id: answerId,
        paragraphs: [[told[place].text]],
        visibility: 'family',
        chapter,
        importId: id,
      });
    }
    expect((await author.refused('PUT', at(), described)).code, 'the same file twice').toBe('already_done');
  },

  async deleteImport({ life, call }, [which, firmly]) {
    const ids = [...new Set(life.standing.flatMap(({ importId }) => importId ?? []))];
    const id = ids[which % ids.length];
    if (!id || !(await call('DELETE', `/api/imports/${id}${firmly % 2 ? '?changed=too' : ''}`, undefined, [409])))
      return;
    for (const answer of life.standing.filter(({ importId }) => importId === id)) answer.deleted = true;
  },
};
