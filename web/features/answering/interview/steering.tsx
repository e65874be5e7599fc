import type { ReactNode } from 'react';
import type { Steer } from '../../../../schema/answers';
import { Button } from '../../../ui/button';

const LABELS = {
  'not-now': 'Not now',
  more: 'Tell more about this',
  else: 'Something else',
  lighter: 'Something lighter',
  own: 'I have a story of my own',
};

export type Way = Steer | 'own' | 'not-now';

export function Steering({ ways, onSteer }: { ways: Way[]; onSteer: (way: Way) => void }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-2 sm:flex sm:flex-wrap">
      {ways.map((way) => (
        <Button key={way} size="small" className="max-sm:odd:last:col-span-2" onPress={() => onSteer(way)}>
          {LABELS[way]}
        </Button>
      ))}
    </div>
  );
}
