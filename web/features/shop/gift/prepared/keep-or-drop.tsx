import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { fullName } from '../../../../../schema/accounts';
import { isEnglish } from '../../../../../schema/languages';
import { dateIn } from '../../../../../schema/locales';
import { ofKind, type Preparation } from '../../../../../schema/prepared';
import { languageName } from '../../../../lib/language-names';
import { useAuthor } from '../../../../lib/session';
import { ActionButton } from '../../../../ui/action-button';
import { Card } from '../../../../ui/card';
import { Toggle } from '../../../../ui/toggle';
import { herPhoto, keepPrepared } from './api';
import { aboutPerson } from './wording';

interface Offer {
  id: string;
  label: string;
  hint?: string;
  /** What she has set herself. It stays unless she ticks the giver's. */
  instead?: string | false | null;
  photoId?: string | null;
}

function inWords(date: string): string {
  return dateIn(date, { dateStyle: 'long', timeZone: 'UTC' });
}

function useOffers({ items, firstName, lastName, dateOfBirth, language }: Preparation): Record<string, Offer[]> {
  const author = useAuthor();
  const name = fullName({ firstName, lastName: lastName || author.lastName });
  const details: (Offer | '' | null)[] = [
    firstName && {
      id: 'name',
      label: name,
      hint: m.shop_your_name(),
      instead: name !== fullName(author) && fullName(author),
    },
    dateOfBirth && {
      id: 'dateOfBirth',
      label: inWords(dateOfBirth),
      hint: m.keep_or_drop_your_date_of(),
      instead: author.dateOfBirth !== dateOfBirth && author.dateOfBirth && inWords(author.dateOfBirth),
    },
    language && {
      id: 'language',
      label: languageName(language),
      hint: m.keep_or_drop_language_you_speak(),
      instead: author.language !== language && !isEnglish(author.language) && languageName(author.language),
    },
  ];
  return {
    [m.keep_or_drop_group_about_you()]: details.filter((one) => one !== '' && one !== null),
    [m.keep_or_drop_group_your_people()]: ofKind(items, 'person').map((one) => ({
      id: one.id,
      label: one.name,
      hint: aboutPerson(one),
    })),
    [m.shop_photos()]: ofKind(items, 'photo').map(({ id }, index) => ({
      id,
      label: m.shop_photo({ index: index + 1 }),
      photoId: id,
    })),
    [m.keep_or_drop_group_more_questions()]: ofKind(items, 'question').map(({ id, question }) => ({
      id,
      label: question,
    })),
  };
}

interface KeepOrDropProps {
  id: string;
  giver: string;
  preparation: Preparation;
  onDone: (outcome: string) => void;
}

export function KeepOrDrop({ id, giver, preparation, onDone }: KeepOrDropProps): ReactNode {
  const groups = Object.entries(useOffers(preparation)).filter(([, offers]) => offers.length > 0);
  const [changed, setChanged] = useState<Record<string, boolean>>({});
  const isKept = (offer: Offer): boolean => changed[offer.id] ?? !offer.instead;
  const all = groups.flatMap(([, offers]) => offers);
  const keep = all.filter(isKept).map((offer) => offer.id);
  const notes = [
    m.keep_or_drop_what_you_ticked(),
    groups.some(([, offers]) => offers.some((offer) => offer.photoId && isKept(offer))) &&
      m.keep_or_drop_photos_are_in(),
    changed.name === false && m.keep_or_drop_you_can_change(),
  ];

  async function save(): Promise<void> {
    const isNew = await keepPrepared(id, keep);
    onDone(isNew ? notes.filter(Boolean).join(' ') : m.keep_or_drop_you_had_already());
  }

  return (
    <Card className="space-y-5">
      <h2 className="text-heading wrap-anywhere">{m.keep_or_drop_got_some_things({ giver })}</h2>
      <p className="text-faded">{m.keep_or_drop_take_tick_off()}</p>
      {groups.map(([legend, offers]) => (
        <fieldset key={legend} className="min-w-0">
          <legend className="mb-2 font-semibold">{legend}</legend>
          <div className={`grid gap-2 wrap-anywhere ${offers[0]?.photoId ? 'gap-y-5 sm:grid-cols-3' : ''}`}>
            {offers.map((offer) => (
              <div key={offer.id} className="space-y-1">
                {offer.photoId && (
                  <img
                    src={herPhoto(id, offer.photoId)}
                    alt=""
                    loading="lazy"
                    className="aspect-4/3 w-full rounded-xl bg-linen object-contain"
                  />
                )}
                <Toggle
                  label={offer.label}
                  hint={
                    offer.instead
                      ? m.keep_or_drop_in_place_of({ hint: offer.hint ?? '', instead: offer.instead })
                      : offer.hint
                  }
                  checked={isKept(offer)}
                  onChange={({ target }) => setChanged({ ...changed, [offer.id]: target.checked })}
                />
              </div>
            ))}
          </div>
        </fieldset>
      ))}
      <ActionButton look="primary" size="regular" busy={m.saving()} failure={m.keep_or_drop_we_could_not()} act={save}>
        {keep.length > 0 ? m.keep_or_drop_keep_what_is() : m.keep_or_drop_keep_none_of()}
      </ActionButton>
    </Card>
  );
}
