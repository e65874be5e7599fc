import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { useAuthorFeatures } from './plan-features';

function Included({ included }: { included: boolean }): ReactNode {
  return (
    <td className="p-2">
      {included ? <Check className="mx-auto text-sage" /> : <Minus className="mx-auto text-edge" />}
      <span className="sr-only">{included ? m.plan_table_included() : m.plan_table_not_included()}</span>
    </td>
  );
}

export function PlanTable(): ReactNode {
  const rows = [
    ...useAuthorFeatures().map((feature) => ({ feature, inAuthor: true })),
    { feature: m.plan_table_hardback_and_softbacks(), inAuthor: false },
  ];
  return (
    <table className="w-full table-fixed text-fine sm:text-small">
      <caption className="mb-3 text-left font-serif text-heading font-medium">{m.plan_table_compare_plans()}</caption>
      <thead>
        <tr>
          <th scope="col" className="w-[43%] py-2 sm:w-1/2 text-left">
            {m.plan_table_feature()}
          </th>
          <th scope="col" className="max-sm:w-[32%]">
            {m.plan_author()}
          </th>
          <th scope="col">{m.plan_legacy()}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ feature, inAuthor }) => (
          <tr key={feature} className="border-t border-rule">
            <th scope="row" className="py-3 text-left font-normal">
              {feature}
            </th>
            <Included included={inAuthor} />
            <Included included />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
