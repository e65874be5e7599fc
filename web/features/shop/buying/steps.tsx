import type { ReactNode } from 'react';
import { Volume } from '../../../ui/volume';

/** What happens, in order. Each key is a step's title. */
export function Steps({ title, steps }: { title: string; steps: Record<string, string> }): ReactNode {
  return (
    <section className="space-y-5 pt-2">
      <h2 className="text-heading">{title}</h2>
      <ol className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,20rem),1fr))] gap-x-10 gap-y-6">
        {Object.entries(steps).map(([step, detail], index) => (
          <li key={step} className="flex gap-4">
            <Volume number={index + 1} />
            <div>
              <h3 className="font-semibold">{step}</h3>
              <p className="text-small text-faded">{detail}</p>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
