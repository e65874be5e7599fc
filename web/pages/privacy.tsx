import type { ReactNode } from 'react';
import { m } from '#messages';
import type { Site } from '../../schema/site';
import { Policy, type Sections } from '../features/shop/legal/policy';

function aiProcessing({ aiProvider, writer, transcriber, voice }: Site): string[] {
  const sound = transcriber ? m.privacy_page_when_you_speak({ transcriber }) : m.privacy_page_reminis_does_not();
  const words =
    writer === 'model' && aiProvider
      ? [m.privacy_page_your_answers_are({ aiProvider }), m.privacy_page_translation({ aiProvider })]
      : [m.privacy_page_your_written_answers()];
  const aloud = voice ? [m.privacy_page_when_you_talk()] : [];
  return [sound, ...words, ...aloud, m.privacy_page_we_do_not()];
}

function telephone({ phone, transcriber }: Site): Sections {
  if (!phone) return {};
  const carrier = phone.practice ? m.privacy_page_on_this_site() : m.privacy_page_twilio_carries_our();
  const handling = transcriber
    ? m.privacy_page_carrier_until_written({ carrier, transcriber })
    : m.privacy_page_carrier_until_copied({ carrier });
  return {
    [m.privacy_heading_telephone_calls()]: [
      m.privacy_page_you_or_your(),
      handling,
      m.privacy_page_anyone_might_pick(),
      m.privacy_page_your_calls_are(),
    ],
  };
}

function privacy(site: Site): Sections {
  return {
    [m.privacy_heading_information_we_collect()]: [
      m.privacy_page_your_name_email(),
      m.privacy_page_files_that_you(),
      m.privacy_page_for_purchase_record(),
      m.privacy_page_one_cookie_keeps(),
    ],
    [m.privacy_heading_how_we_use_it()]: [m.privacy_page_to_choose_your()],
    [m.privacy_heading_who_else_handles_it()]: [
      m.privacy_page_we_do_not_sell(),
      m.privacy_page_cloudflare_hosts_reminis(),
      m.privacy_page_when_you_speak_answer(),
      m.privacy_page_if_you_turn(),
      m.privacy_page_your_family_can(),
      m.privacy_page_we_disclose_information(),
    ],
    ...telephone(site),
    [m.privacy_heading_security()]: [m.privacy_page_your_connection_to()],
    [m.privacy_heading_your_rights()]: [
      m.privacy_page_you_can_read(),
      m.privacy_page_in_your_profile(),
      m.privacy_page_deleting_your_account({ calls: site.phone ? 'yes' : 'no' }),
    ],
    [m.privacy_heading_ai_processing()]: aiProcessing(site),
    [m.privacy_heading_changes_to_this_policy()]: [m.privacy_page_if_this_policy()],
    [m.legal_contact()]: [m.privacy_page_for_question_about()],
  };
}

export default function PrivacyPage(): ReactNode {
  return <Policy title={m.privacy_page_privacy_policy()} sections={privacy} />;
}
