import { type ReactNode, useMemo, useState } from 'react';
import { m } from '#messages';
import { dateIn, listIn } from '../../../schema/locales';
import { CALLING_HOURS, type PhoneLine } from '../../../schema/phone';
import { placeOf, zoneOptions } from '../../lib/time-zones';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Select } from '../../ui/select';
import { toast } from '../../ui/toast';
import { Toggle } from '../../ui/toggle';
import { useForm } from '../../ui/use-form';
import { Section } from '../family/section';
import { saveLine, type Whom } from './api';
import { DAY_NAMES, hourName, whose } from './wording';

const HOURS = Array.from({ length: CALLING_HOURS.last - CALLING_HOURS.first }, (_, at) => CALLING_HOURS.first + at);

function schedule({ days, hour, timeZone, paused }: PhoneLine): string {
  if (days.length === 0) return m.regular_calls_no_regular_calls();
  return (paused ? m.regular_calls_schedule_paused : m.regular_calls_schedule)({
    often: days.length === DAY_NAMES.length ? 'daily' : 'weekly',
    days: listIn(days.map((day) => DAY_NAMES[day] ?? '')),
    hour: hourName(hour),
    place: placeOf(timeZone),
  });
}

/** A helper abroad can tell by the time there whether she has chosen the right one. */
function ZoneChoice({ whom, saved }: { whom: Whom; saved: string }): ReactNode {
  const [timeZone, setTimeZone] = useState(saved);
  const options = useMemo(() => zoneOptions(saved), [saved]);
  const there = dateIn(new Date(), { weekday: 'long', hour: 'numeric', minute: '2-digit', timeZone });
  return (
    <Select
      name="timeZone"
      label={whom ? m.regular_calls_her_time_zone({ name: whom.name }) : m.regular_calls_your_time_zone()}
      hint={m.regular_calls_it_is_now({ there })}
      options={options}
      value={timeZone}
      onChange={({ target }) => setTimeZone(target.value)}
    />
  );
}

export function RegularCalls({ whom, line }: { whom: Whom; line: PhoneLine }): ReactNode {
  const [unsaved, setUnsaved] = useState(false);
  const form = useForm({
    fields: ['hour', 'timeZone'],
    failureTitle: m.regular_calls_we_could_not(),
    check: () => [],
    submit: async ({ hour, timeZone }, element) => {
      const days = new FormData(element).getAll('days').map(Number);
      await saveLine(whom, { days, hour: Number(hour), timeZone });
      setUnsaved(false);
      toast({ title: days.length > 0 ? m.regular_calls_days_saved() : m.regular_calls_saved_with_no() });
    },
  });
  return (
    <Section title={m.regular_calls_regular_calls()}>
      <p className="max-w-prose font-semibold">{schedule(line)}</p>
      <Form form={form} onChange={() => setUnsaved(true)}>
        {/* A call or someone else can change these, and they are then drawn again. */}
        <div key={`${line.days} ${line.hour} ${line.timeZone}`} className="space-y-5">
          <fieldset className="min-w-0">
            <legend className="font-semibold">{m.regular_calls_days()}</legend>
            <p className="mb-2 text-small text-faded">{m.regular_calls_for_no_regular()}</p>
            <div className="grid gap-2 capitalize sm:grid-cols-2 lg:grid-cols-3">
              {DAY_NAMES.map((name, day) => (
                <Toggle key={name} name="days" value={day} label={name} defaultChecked={line.days.includes(day)} />
              ))}
            </div>
          </fieldset>
          <div className="grid items-end gap-5 md:grid-cols-2">
            <Select
              {...form.field('hour')}
              label={m.regular_calls_time()}
              hint={m.regular_calls_by_clock(whose(whom))}
              options={HOURS.map((hour) => ({ value: String(hour), label: hourName(hour) }))}
              defaultValue={line.hour}
            />
            <ZoneChoice whom={whom} saved={line.timeZone} />
          </div>
        </div>
        <div className="flex flex-wrap items-center gap-4">
          <Button type="submit" look="primary" className="max-sm:w-full" busy={form.sending && m.saving()}>
            {m.regular_calls_save_days_and()}
          </Button>
          <p role="status" className="text-small font-semibold">
            {unsaved ? m.regular_calls_you_have_changes() : form.sent && m.regular_calls_saved()}
          </p>
        </div>
      </Form>
    </Section>
  );
}
