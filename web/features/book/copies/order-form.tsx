import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { countOf, describeCopies, MOST_COPIES, type Shop } from '../../../../schema/copies';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Select } from '../../../ui/select';
import { toast } from '../../../ui/toast';
import { required, useForm } from '../../../ui/use-form';
import { ADDRESS_FIELDS } from '../print/address-fields';
import { askPrice } from './api';
import { COUNTRIES } from './countries';
import { PriceCard, type Priced } from './price-card';

const COUNTS = Array.from({ length: MOST_COPIES + 1 }, (_, count) => ({
  value: String(count),
  label: String(count || m.order_form_none()),
}));
const INKS = [
  { value: 'black', label: m.order_form_black_and_white() },
  { value: 'color', label: m.order_form_color() },
];
const HINTS: Record<string, string> = { region: m.order_form_as_its_short() };

interface OrderFormProps {
  authorId: string;
  title: string;
  shop: Shop;
  /** What she must do before she can order, if anything. */
  first?: string | false;
}

export function OrderForm({ authorId, title, shop: { included }, first = false }: OrderFormProps): ReactNode {
  const [priced, setPriced] = useState<Priced>();
  const form = useForm({
    keepAs: `copies ${authorId}`,
    fields: ['hardback', 'paperback', 'ink', ...ADDRESS_FIELDS.map(({ name }) => name)],
    failureTitle: m.order_form_we_could_not(),
    check: (values) => [
      first !== false && { title: m.print_one_step_first(), message: first },
      ...ADDRESS_FIELDS.map(({ name, needed }) => needed !== undefined && required(name, values[name], needed)),
    ],
    async submit({ hardback, paperback, ink, ...address }) {
      setPriced(undefined);
      const wanted = { ...address, hardback: Number(hardback), paperback: Number(paperback), color: ink === 'color' };
      setPriced({ wanted, quote: await askPrice(wanted) });
    },
  });
  const start = countOf(included) > 0 ? included : { hardback: 0, paperback: 1 };

  function ordered(): void {
    setPriced(undefined);
    toast({ title: m.print_your_order_is_placed() });
    document.querySelector<HTMLElement>('[data-orders]')?.focus();
  }

  return (
    // A price is for what the form said when it was asked for.
    <Card
      className="space-y-5"
      onInput={({ target }) => target instanceof Element && target.closest('form') && setPriced(undefined)}
    >
      <h2 className="text-heading">{title}</h2>
      <p className="max-w-prose">
        {countOf(included) > 0 && `${m.order_form_plan_still_includes({ copies: describeCopies(included) })} `}
        {m.order_form_each_order_goes()}
      </p>
      <Form form={form} className="max-w-prose space-y-5">
        <div className="grid gap-5 *:min-w-0 sm:grid-cols-2">
          <Select
            {...form.field('paperback')}
            label={m.order_form_paperbacks()}
            options={COUNTS}
            defaultValue={start.paperback}
          />
          <Select
            {...form.field('hardback')}
            label={m.order_form_hardbacks()}
            options={COUNTS}
            defaultValue={start.hardback}
          />
        </div>
        <Select
          {...form.field('ink')}
          label={m.order_form_photos_inside()}
          hint={m.order_form_cover_is_always()}
          options={INKS}
        />
        {ADDRESS_FIELDS.map(({ name, label, autoComplete, hint = HINTS[name] }) =>
          name === 'country' ? (
            <Select
              key={name}
              {...form.field(name)}
              label={label}
              autoComplete="country"
              options={[{ value: '', label: m.order_form_choose_country() }, ...COUNTRIES]}
            />
          ) : (
            <TextField
              key={name}
              {...form.field(name)}
              {...{ label, hint, autoComplete }}
              type={name === 'phone' ? 'tel' : 'text'}
            />
          ),
        )}
        <Button
          type="submit"
          look={priced ? 'secondary' : 'primary'}
          busy={form.sending && m.order_form_asking_printer()}
        >
          {m.order_form_see_price()}
        </Button>
      </Form>
      {priced && <PriceCard {...priced} onOrdered={ordered} />}
    </Card>
  );
}
