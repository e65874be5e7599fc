import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAuthorFeatures } from './plan-features';

function Included({ included }: { included: boolean }): ReactNode {
  return (
    <td className="p-2">
      {included ? <Check className="mx-auto text-sage" /> : <Minus className="mx-auto text-edge" />}
      <span className="sr-only">{included ? 'Included' : 'Not included'}</span>
    </td>
  );
}

export function PlanTable(): ReactNode {
  const rows = [
    ...useAuthorFeatures().map((feature) => ({ feature, inAuthor: true })),
    { feature: 'Hardback and softbacks, with your photos', inAuthor: false },
  ];
  return (
    <table className="w-full table-fixed text-small">
      <caption className="mb-3 text-left font-serif text-heading font-medium">Compare the Plans</caption>
      <thead>
        <tr>
          <th scope="col" className="w-1/2 py-2 text-left">
            Feature
          </th>
          <th scope="col">Author</th>
          <th scope="col">Legacy</th>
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
