import type { ReactNode } from 'react';
import { m } from '#messages';
import type { Steer } from '../../../../schema/answers';
import { Button } from '../../../ui/button';

const LABELS = {
  'not-now': m.steering_not_now(),
  more: m.steering_tell_more_about(),
  else: m.steering_something_else(),
  lighter: m.steering_something_lighter(),
  own: m.steering_i_have_story(),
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
