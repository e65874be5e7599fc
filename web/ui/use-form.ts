import { type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { m } from '#messages';
import { ApiError, failedWith, messageOf } from '../lib/api-error';
import type { Fault } from './error-summary';
import { toast } from './toast';
import { type Typing, useTyping } from './use-typing';

interface FormRules<Name extends string> {
  /** A name for this one form. With it, what she enters outlasts closing it, leaving the page and reloading. */
  keepAs?: string;
  fields: readonly Name[];
  /** One entry for each rule: its fault, or false if it is met. */
  check: (values: Record<Name, string>) => (Fault | false)[];
  /** `touched` are the fields that she has changed, in a form that is kept. */
  submit: (values: Record<Name, string>, form: HTMLFormElement, touched: Name[]) => Promise<void>;
  failureTitle: string;
  /** For when the server fails and gives no reason. */
  failureText?: string;
}

export interface FormState<Name extends string> {
  props: { ref: Typing['ref']; noValidate: true; onSubmit: (event: SyntheticEvent<HTMLFormElement>) => void };
  field: (name: Name) => { name: Name; error: string | undefined };
  faults: Fault[];
  /** Says so, if the form has opened with typing that she left in it. */
  kept: ReactNode;
  discard: () => void;
  sending: boolean;
  /** True from a submit that worked until the next submit. */
  sent: boolean;
}

/** Checks on submit and never touches what she typed: the controls hold their own values. */
export function useForm<const Name extends string>(rules: FormRules<Name>): FormState<Name> {
  const [faults, setFaults] = useState<Fault[]>([]);
  const [sending, setSending] = useState(false);
  const [sent, setSent] = useState(false);
  const underWay = useRef(false);
  const typing = useTyping(rules.keepAs);

  function report(found: Fault[]): void {
    setFaults(found);
    const [first] = found;
    if (first) toast({ tone: 'problem', title: first.title, text: first.message });
  }

  function refusal(error: unknown): Fault {
    const named = error instanceof ApiError ? error.body.field : undefined;
    const message = (failedWith(error, 'server_error') && rules.failureText) || messageOf(error);
    return { field: rules.fields.find((name) => name === named), title: rules.failureTitle, message, cause: error };
  }

  async function onSubmit(event: SyntheticEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (underWay.current) return;
    const form = event.currentTarget;
    const data = new FormData(form);
    const values = Object.fromEntries(rules.fields.map((name) => [name, data.get(name) ?? ''])) as Record<Name, string>;
    const found = rules.check(values).filter((fault) => fault !== false);
    setSent(false);
    report(found);
    if (found.length > 0) return;

    underWay.current = true;
    setSending(true);
    const entered = typing.entered();
    await rules
      .submit(
        values,
        form,
        rules.fields.filter((name) => name in entered),
      )
      .then(
        () => {
          typing.forget(entered);
          setSent(true);
        },
        (error: unknown) => report([refusal(error)]),
      );
    underWay.current = false;
    setSending(false);
  }

  return {
    props: { ref: typing.ref, noValidate: true, onSubmit },
    field: (name) => ({ name, error: faults.find((fault) => fault.field === name)?.message }),
    faults,
    kept: typing.notice,
    discard: () => typing.forget(typing.entered()),
    sending,
    sent,
  };
}

export function required(field: string, value: string, what: string): Fault | false {
  return value.trim() === '' && { field, title: m.missing_information(), message: m.form_enter({ what }) };
}
