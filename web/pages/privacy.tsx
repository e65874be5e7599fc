import type { ReactNode } from 'react';
import type { Site } from '../../schema/site';
import { Policy, type Sections } from '../features/shop/legal/policy';

function aiProcessing({ aiProvider, writer, transcriber, voice }: Site): string[] {
  const sound = transcriber
    ? `When you speak an answer, the sound is sent in short pieces to ${transcriber}, whose AI model writes down your words.`
    : 'Reminis does not send your recordings to any AI provider.';
  const words =
    writer === 'model'
      ? `Your answers are sent to ${aiProvider}, whose AI model suggests follow-up questions and edits your chapters.`
      : 'Your written answers are not sent to any AI provider. On this site, questions are chosen and chapters are arranged by fixed rules.';
  const aloud = voice
    ? ['When you talk hands-free, each question is sent to Cloudflare, whose AI model reads it aloud.']
    : [];
  return [sound, words, ...aloud, 'We do not train models on your stories or your voice.'];
}

function privacy(site: Site): Sections {
  return {
    'Information We Collect': [
      'Your name, email address, time zone and settings, and your phone number and date of birth if you give them. Your answers, their drafts and earlier versions, recordings of the answers you speak, photos you add (without their location data), and the chapters and books made from them. Messages you send to Support.',
      'For a purchase, a record of the order and the buyer’s email address. For a gift, the names, message and address that the buyer gives us. We never see your card number.',
      'One cookie keeps you logged in. Words and sound that have not yet reached us are kept on your device. Your network address is used to slow down repeated guesses at passwords and codes. There are no advertising trackers.',
    ],
    'How We Use It': [
      'To choose your next question, make your book, answer your messages, and email you codes, account notices and reminders.',
    ],
    'Who Else Handles It': [
      'We do not sell your information or publish your stories.',
      'Cloudflare hosts Reminis, stores its data and sends its email. Stripe takes payments.',
      'When you speak an answer, Reminis keeps the recording until you delete that answer or your account. If your browser has dictation, it may also turn your speech into text, and may send the sound to its maker, such as Google or Apple, under that company’s privacy policy. If you type, the microphone is not used.',
      'If you turn on QR codes, anyone who has one can hear that recording until you revoke it. If you order printed copies, the printer gets your book and your address.',
      'We disclose information to anyone else only if the law requires it.',
    ],
    Security: [
      'Your connection to Reminis is encrypted, and your password is stored only in a scrambled form that cannot be read back. Other users cannot see your stories, except family you invite, who see those you share, and a steward you name, who sees your book. The people who run this site can reach its database. No system is perfectly secure.',
    ],
    'Your Rights': [
      'You can read, play, change or delete any answer in My Responses. Deleting an answer deletes its recording. You can export your autobiography as a PDF or Word file.',
      'In your Profile you can download all your data, recordings included, opt out of reminders, or delete your account. Every reminder also has a link to stop them.',
      'Deleting your account erases your details, stories, recordings and books. Two things remain: the record of your order, and database backups, which expire within 30 days.',
    ],
    'AI Processing': aiProcessing(site),
    'Changes to This Policy': ['If this policy changes, the new wording appears here with a new date at the top.'],
    Contact: ['For a question about your information, write to us on the support page.'],
  };
}

export default function PrivacyPage(): ReactNode {
  return <Policy title="Privacy Policy" sections={privacy} />;
}
