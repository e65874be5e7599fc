// Every act, through its route. Each is given the scene, who acts, and three numbers to choose by. It makes its request
// and returns what the test should then believe, which is applied only if the request succeeded.
import { env } from 'cloudflare:workers';
import { expect } from 'vitest';
import { keyOf, sourcesOf } from '../../../schema/book';
import { bankQuestions } from '../../../worker/questions/bank/bank';
import { withBuiltIn, withModel } from '../writers';
import { wordsIn, wordsTold } from './life';

const STAGES = ['childhood', 'later-years'];
const WRITERS = [withBuiltIn, withModel(), withModel()];
const pick = (list, number) => list[number % list.length];
const textOf = ({ paragraphs }) => paragraphs.map((sentences) => sentences.join(' ')).join('\n\n');
const pathOf = (story) => `/api/book/stories/${keyOf(story)}`;

async function tell({ life, call }, questionId, paragraphs, owners) {
  const saved = await call('POST', '/api/responses', { questionId, originalTranscript: textOf({ paragraphs }) });
  owners.push(saved.id);
  life.answers.set(saved.id, {
    id: saved.id,
    paragraphs,
    visibility: 'family',
    chapter: life.reshaped ? null : saved.questionStageId,
  });
}

/** Changes one paragraph of the book, and notes how to take that back. */
async function reword({ life, call }, [first, second], change) {
  const story = pick(life.stories, first);
  const was =
    story &&
    pick(
      story.paragraphs.filter(({ kind }) => kind === 'text'),
      second,
    );
  const made = was && change(was);
  if (!made) return;
  const body = { paragraph: story.paragraphs.indexOf(was), was: was.text, text: made.text };
  const saved = await call('PATCH', pathOf(story), body, [400, 404, 409]);
  if (!saved) return;
  const removed = wordsIn(was.text).filter((word) => !wordsIn(made.text).includes(word));
  life.mark(removed.join(' '), made.isCut ? { cut: true } : { loose: true });
  life.mark(made.typed ?? '', { loose: false });
  const undone = () => life.mark(`${removed.join(' ')} ${made.typed}`, { cut: false, loose: true });
  life.changes.push({ id: saved.changeId, undone });
}

function loosenChapters(life) {
  for (const answer of life.answers.values()) answer.chapter = null;
}

/** An act that changes where stories and chapters begin. It must leave every word. */
async function reshape({ life, call }, path, body?) {
  const told = ({ chapters }) => wordsTold(chapters.flatMap(({ stories }) => stories));
  const done = await call('POST', path, body, [400]);
  if (!done) return null;
  const after = await call('GET', '/api/book');
  expect(told(after).toSorted(), 'words after a split or a join').toEqual(told(life.book).toSorted());
  loosenChapters(life);
  life.reshaped = true;
  if (done.changeId) life.changes.push({ id: done.changeId, undone: () => loosenChapters(life) });
  return after.chapters.flatMap(({ stories }) => stories);
}

function loosenPlaces(life) {
  loosenChapters(life);
  life.choices.title = undefined;
}

export const AUTHORS_ACTS = {
  answer(scene, [stage, length, kind]) {
    const { life } = scene;
    const owners = [];
    const sentences = [0, 1, 2].slice(0, 1 + (length % 3)).map((index) => life.newSentence(owners, kind + index));
    const paragraphs =
      length % 2 ? [sentences] : [sentences.slice(0, 1), sentences.slice(1)].filter((one) => one.length);
    return tell(scene, bankQuestions(pick([STAGES[0], ...STAGES], stage))[life.answers.size].id, paragraphs, owners);
  },

  async tellOwnStory(scene, [stage, kind]) {
    const owners = [];
    const { id } = await scene.call('POST', `/api/life-stages/${pick(STAGES, stage)}/own-story`);
    await tell(scene, id, [[scene.life.newSentence(owners, kind)]], owners);
  },

  async steer({ life, call, author }, [how]) {
    const steer = pick([undefined, 'more', 'else', 'lighter'], how);
    const { question } = await call('POST', '/api/memoir/next-question', {
      conversationId: `${author.id}.childhood`,
      steer,
    });
    const hidden = wordsIn(JSON.stringify(question)).filter((word) => life.words.get(word).owners.every(life.isHidden));
    expect(hidden, 'private or deleted, and in a question').toEqual([]);
  },

  async correctPerson({ call }, [which]) {
    const person = pick((await call('GET', '/api/people-and-years')).people, which);
    const after = person && (await call('PUT', `/api/people-and-years/${person.id}`, { dead: !person.dead }));
    if (after) expect(after.people.find(({ id }) => id === person.id).dead).toBe(!person.dead);
  },

  /** A short reply to a question that quotes another answer, so that the book needs the question. */
  async answerFollowUp(scene, [which, word]) {
    const { life, author } = scene;
    const source = pick(life.standing, which);
    if (!source) return;
    const [id, owners] = [`follow-up-${life.answers.size}`, []];
    const question = `What else about the ${pick(wordsIn(textOf(source)), word)}?`;
    await env.DB.prepare(`insert into questions (author_id, id, stage_id, origin, text, prompt, "order", sources, asked_at)
      values (?, ?, 'childhood', 'follow-up', ?, '', 1, ?, 1)`)
      .bind(author.id, id, question, JSON.stringify([source.id]))
      .run();
    await tell(
      scene,
      id,
      [[`Yes, the ${life.newWord(owners, { marks: true })} and the ${life.newWord(owners)}.`]],
      owners,
    );
  },

  async revise({ life, call }, [which, how, where]) {
    const answer = pick(life.standing, which);
    if (!answer) return;
    const before = textOf(answer);
    const sentences = pick(answer.paragraphs, where);
    const at = where % sentences.length;
    const old = pick(wordsIn(sentences[at]).slice(1), how >> 3);
    const added = () => life.newSentence([answer.id], where);
    pick(
      [
        () => sentences.splice(at, 1, sentences[at].replace(old, life.newWord([answer.id]))),
        () => sentences.splice(at, 1, sentences[at].replace(old, life.newWord([answer.id]))),
        () => sentences.splice(at + ((how >> 3) % 2), 0, added()),
        () => answer.paragraphs.push([added()]),
        () => sentences.length > 1 && sentences.splice(at, 1),
        () => answer.paragraphs.reverse(),
      ],
      how,
    )();
    await call('PATCH', `/api/responses/${answer.id}`, { originalTranscript: textOf(answer) });
    life.mark(
      wordsIn(before)
        .filter((word) => !wordsIn(textOf(answer)).includes(word))
        .join(' '),
      { withdrawn: true },
    );
  },

  async delete({ life, call }, [which]) {
    const answer = pick(life.standing, which);
    if (answer && (await call('DELETE', `/api/responses/${answer.id}`))) answer.deleted = true;
  },

  async choosePrivacy({ life, call }, [which, other]) {
    const answer = pick(life.standing, which);
    if (!answer) return;
    answer.visibility = answer.visibility === 'private' ? pick(['family', 'book'], other) : 'private';
    await call('PATCH', `/api/responses/${answer.id}/visibility`, { visibility: answer.visibility });
  },

  async correctName({ life, call }) {
    const respelling = {
      from: life.name,
      to: `${life.name.slice(0, -1)}${String.fromCharCode(97 + (life.corrections++ % 26))}z`,
    };
    const places = await call('POST', '/api/names/places', respelling);
    if (places.length === 0 || !(await call('POST', '/api/names/corrections', { ...respelling, places }, [409])))
      return;
    for (const answer of life.answers.values()) {
      answer.paragraphs = answer.paragraphs.map((one) => one.map((text) => text.replace(life.name, respelling.to)));
    }
    life.name = respelling.to;
  },
};

/** Open to her steward too. */
export const BOOK_ACTS = {
  edit: (scene, numbers) =>
    reword(scene, numbers, ({ text, sources }) => {
      const old = pick(
        wordsIn(text).filter((word) => !scene.life.words.get(word).marks),
        numbers[2],
      );
      const typed = scene.life.newWord(sources, { typed: true, loose: true });
      return { typed, text: old && numbers[2] % 4 ? text.replace(old, typed) : `${text} I remember ${typed} fondly.` };
    }),

  cut: (scene, numbers) =>
    reword(scene, numbers, ({ text }) => {
      const pieces = [text.match(/ and q\w+ q\w+/g), text.match(/[^.]+\./g), [text]];
      const piece = pick(pick(pieces, numbers[2]) ?? [], numbers[2] >> 2);
      return piece && { isCut: true, text: text.replace(piece, '').trim() };
    }),

  async move({ life, call, together }, [which, stage, position]) {
    const chapters = life.book.outline.map(({ id }) => id).filter((id) => STAGES.includes(id) || id.startsWith('own-'));
    const [story, stageId] = [pick(life.stories, which), pick(chapters, stage) ?? life.book.outline[0].id];
    const moved = story && (await call('POST', `${pathOf(story)}/move`, { stageId, position: position % 3 }, [404]));
    if (!moved) return;
    // The halves of a story that she has split move together.
    if (life.reshaped) loosenChapters(life);
    // Any that she edited together with it go along.
    for (const answer of life.answers.values())
      if (!life.stories.flatMap(sourcesOf).includes(answer.id)) answer.chapter = null;
    for (const id of sourcesOf(story)) life.answers.get(id).chapter = stageId;
    // What she does at the same time may part the story before it is moved.
    if (together) for (const id of sourcesOf(story).slice(1)) life.answers.get(id).chapter = null;
    life.changes.push({ id: moved.changeId, undone: () => loosenPlaces(life) });
  },

  async leaveOut({ life, call }, [which]) {
    const story = pick(life.stories, which);
    const left = story && (await call('POST', `${pathOf(story)}/leave-out`, undefined, [404]));
    if (left) life.answers.get(sourcesOf(story)[0]).mustBe = 'out';
    if (left) life.changes.push({ id: left.changeId, undone: () => {} });
  },

  async putBack({ life, call }, [which]) {
    const { answerId } = pick(life.book.leftOut, which) ?? {};
    if (answerId && (await call('DELETE', `/api/book/left-out/${answerId}`, undefined, [404])))
      life.answers.get(answerId).mustBe = 'in';
  },

  async retitle({ life, call, steward }, [number]) {
    const [name, text] = [steward ? 'dedication' : 'title', `Words ${number}`];
    const { changeId } = await call('PATCH', '/api/book', { [name]: text });
    const before = life.choices[name];
    life.choices[name] = text;
    if (changeId) life.changes.push({ id: changeId, undone: () => Object.assign(life.choices, { [name]: before }) });
  },

  async titleStory({ life, call }, [which, number]) {
    const story = pick(life.stories, which);
    const titled = story && (await call('PUT', `${pathOf(story)}/title`, { title: `Title ${number}` }, [404]));
    if (titled?.changeId) life.changes.push({ id: titled.changeId, undone: () => loosenChapters(life) });
  },

  async moveChapter({ life, call }, [which, position]) {
    const { id } = pick(life.book.outline, which);
    const { changeId } = await call('POST', `/api/book/chapters/${id}/move`, { position: position % 8 });
    if (changeId) life.changes.push({ id: changeId, undone: () => {} });
  },

  /** By her steward, who needs no 25 answers in each stage. */
  async generate({ cast }, [writer]) {
    const visitor = Object.assign(Object.create(cast.steward), { env: pick(WRITERS, writer) });
    const status = await visitor.ok('POST', cast.steward.forHer('/api/autobiography/generate'));
    expect(status).toMatchObject({ status: 'ready', unwritten: [] });
  },

  keep: ({ call }) => call('POST', '/api/book/editions'),
};

/** These depend on all that came before, so the test could not tell the outcome of one made at once with another. */
export const LONE_ACTS = {
  async undo({ life, call }, [which]) {
    const change = pick(life.changes.toReversed(), which % 3);
    if (!change || !(await call('DELETE', `/api/book/changes/${change.id}`, undefined, [404, 409]))) return;
    change.undone();
    life.changes = life.changes.filter((one) => one !== change);
  },

  async splitStory(scene, [which, paragraph]) {
    const story = pick(scene.life.stories, which);
    const after =
      story && (await reshape(scene, `${pathOf(story)}/split`, { paragraph: paragraph % story.paragraphs.length }));
    if (after) expect(after.length, 'stories after a split').toBeGreaterThan(scene.life.stories.length);
  },

  async joinStory(scene, [which]) {
    const story = pick(scene.life.stories, which);
    const after = story && (await reshape(scene, `${pathOf(story)}/join`));
    if (after) expect(after.length, 'stories after a join').toBeLessThan(scene.life.stories.length);
  },

  addChapter(scene, [which, number]) {
    const story = number % 3 ? pick(scene.life.stories, which) : undefined;
    return reshape(scene, '/api/book/chapters', { title: `Chapter ${number}`, from: story && keyOf(story) });
  },

  joinChapter: (scene, [which]) => reshape(scene, `/api/book/chapters/${pick(scene.life.book.outline, which).id}/join`),

  async undoEdits({ life, call }, [which]) {
    const story = pick(
      life.stories.filter(({ id }) => life.book.edited.includes(id)),
      which,
    );
    if (!story) return;
    await call('DELETE', `${pathOf(story)}/edits`);
    const sources = sourcesOf(story);
    // She may have cut every word of one of its answers, which then is not among these.
    const unseen = (id) => life.isInBook(id) && !life.stories.flatMap(sourcesOf).includes(id);
    for (const facts of life.words.values()) {
      if (facts.owners.some((id) => sources.includes(id))) Object.assign(facts, { cut: false, loose: facts.typed });
      else if (facts.owners.some(unseen)) Object.assign(facts, { cut: false, loose: true });
    }
  },

  async settle({ life, call }, [which, side]) {
    const thing = pick(life.checks, which);
    if (!thing) return;
    const keep = pick(['shown', 'other'], side);
    await call('POST', `/api/book/checks/${thing.id}`, { keep });
    // Made one, the later telling goes to the first one's chapter.
    if (thing.reason === 'retold') {
      life.merged ||= keep === 'other';
      return loosenChapters(life);
    }
    const [chosen, refused] = (keep === 'shown' ? [thing.shown, thing.other] : [thing.other, thing.shown]).map(wordsIn);
    life.mark(refused.filter((word) => !chosen.includes(word)).join(' '), { loose: true });
    if (keep === 'other') life.mark(chosen.join(' '), { cut: false, withdrawn: false, loose: true });
  },

  async restore({ life, call }, [which, exactly]) {
    const edition = pick(await call('GET', '/api/book/editions'), which);
    if (!edition) return;
    const { changeId } = await call('POST', `/api/book/editions/${edition.number}/restore`, {
      exactly: exactly % 2 === 0,
    });
    // An edition may itself lack words that she had cut, and has since put back.
    const undone = () => {
      loosenPlaces(life);
      for (const facts of life.words.values()) if (facts.wasCut && !facts.cut) facts.loose = true;
    };
    undone();
    life.changes.push({ id: changeId, undone });
  },

  async privateAndBack({ life, cast: { author } }, [which]) {
    const answer = pick(
      life.standing.filter(({ visibility }) => visibility !== 'private'),
      which,
    );
    if (!answer) return;
    const views = () =>
      Promise.all(
        ['book', 'book/checks', 'book/changes', 'book/editions'].map((view) => author.ok('GET', `/api/${view}`)),
      );
    const before = await views();
    for (const visibility of ['private', answer.visibility])
      await author.ok('PATCH', `/api/responses/${answer.id}/visibility`, { visibility });
    expect(await views()).toEqual(before);
  },
};
