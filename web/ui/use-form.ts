import { type SyntheticEvent, useRef, useState } from 'react';
import { ApiError, messageOf } from '../lib/api-error';
import type { Fault } from './error-summary';
import { toast } from './toast';

interface FormRules<Name extends string> {
  fields: readonly Name[];
  /** One entry for each rule: its fault, or false if it is met. */
  check: (values: Record<Name, string>) => (Fault | false)[];
  submit: (values: Record<Name, string>) => Promise<void>;
  failureTitle: string;
}

interface Form<Name extends string> {
  props: { noValidate: true; onSubmit: (event: SyntheticEvent<HTMLFormElement>) => void };
  field: (name: Name) => { name: Name; error: string | undefined };
  faults: Fault[];
  sending: boolean;
}

/** Checks on submit and never touches what she typed: the controls hold their own values. */
export function useForm<const Name extends string>(rules: FormRules<Name>): Form<Name> {
  const [faults, setFaults] = useState<Fault[]>([]);
  const [sending, setSending] = useState(false);
  const underWay = useRef(false);

  function report(found: Fault[]): void {
    setFaults(found);
    const [first] = found;
    if (first) toast({ tone: 'problem', title: first.title, text: first.message });
  }

  function refusal(error: unknown): Fault {
    const named = error instanceof ApiError ? error.body.field : undefined;
    return { field: rules.fields.find((name) => name === named), title: rules.failureTitle, message: messageOf(error) };
  }

  async function onSubmit(event: SyntheticEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (underWay.current) return;
    const data = new FormData(event.currentTarget);
    const values = Object.fromEntries(rules.fields.map((name) => [name, data.get(name) ?? ''])) as Record<Name, string>;
    const found = rules.check(values).filter((fault) => fault !== false);
    report(found);
    if (found.length > 0) return;

    underWay.current = true;
    setSending(true);
    await rules.submit(values).catch((error: unknown) => report([refusal(error)]));
    underWay.current = false;
    setSending(false);
  }

  return {
    props: { noValidate: true, onSubmit },
    field: (name) => ({ name, error: faults.find((fault) => fault.field === name)?.message }),
    faults,
    sending,
  };
}

export function required(field: string, value: string, what: string): Fault | false {
  return value.trim() === '' && { field, title: 'Missing Information', message: `Please enter ${what}` };
}
