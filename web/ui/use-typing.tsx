import { type ReactNode, useCallback, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { m } from '#messages';
import { DeviceStore, TabStore } from '../lib/device';
import { signedInId } from '../lib/session';
import { Button } from './button';
import { Notice } from './notice';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
/** By the control's name. */
type Entered = Record<string, string | boolean>;

export interface Typing {
  ref: (form: HTMLFormElement | null) => void;
  /** Goes at the top of the form. */
  notice: ReactNode;
  /** What she has changed and not yet sent. */
  entered: () => Entered;
  /** Once this has been sent. Anything that she has typed since stays. */
  forget: (sent: Entered) => void;
}

function isKept(control: unknown): control is Control {
  const kinds = [HTMLInputElement, HTMLTextAreaElement, HTMLSelectElement];
  if (!kinds.some((kind) => control instanceof kind)) return false;
  const { name, type, autocomplete } = control as Control;
  return name !== '' && type !== 'file' && !/password/i.test(`${name} ${type} ${autocomplete}`);
}

const read = (control: Control): string | boolean =>
  'checked' in control && control.type === 'checkbox' ? control.checked : control.value;

/** Sets controls as her hand would, so that a form which holds its values in state hears of it. Gives what they were. */
function enter(form: HTMLFormElement, entered: Entered): Entered {
  const before: Entered = {};
  const controls = [...form.elements].filter(isKept).filter(({ name }) => name in entered);
  for (const control of controls)
    if (control.type !== 'radio' || control.matches(':checked')) before[control.name] = read(control);
  for (const control of controls) {
    const value = entered[control.name];
    flushSync(() => {
      if (control.type === 'radio' || control.type === 'checkbox') {
        if ((read(control) === value) === (control.type === 'radio')) control.click();
      } else {
        // React watches the element's own `value`, and would take a change made through that for one of its own.
        Reflect.set(Object.getPrototypeOf(control), 'value', value, control);
        control.dispatchEvent(new Event('change', { bubbles: true }));
      }
    });
  }
  return before;
}

/** Keeps what she enters in a form on this device, under `name`, until it is sent. Never a password. */
export function useTyping(name: string | undefined): Typing {
  const store = useMemo(() => {
    const id = signedInId();
    return id ? new DeviceStore<Entered>(id, 'typing') : new TabStore<Entered>('typing');
  }, []);
  const form = useRef<HTMLFormElement>(null);
  /** Set while the form shows typing from an earlier visit: what it showed before that. */
  const [untouched, setUntouched] = useState<Entered | null>(null);
  const entered = useCallback((): Entered => (name && store.get(name)) || {}, [name, store]);

  const ref = useCallback(
    (element: HTMLFormElement | null) => {
      form.current = element;
      if (!element || !name) return;
      const stop = new AbortController();
      const keep = ({ target }: Event): unknown =>
        isKept(target) && store.set(name, { ...entered(), [target.name]: read(target) });
      element.addEventListener('input', keep, { signal: stop.signal });
      element.addEventListener('reset', () => store.remove(name), { signal: stop.signal });
      queueMicrotask(() => {
        const earlier = store.get(name);
        const before = earlier && !stop.signal.aborted && enter(element, earlier);
        if (before && Object.entries(before).some(([field, value]) => value !== earlier[field])) setUntouched(before);
      });
      return () => stop.abort();
    },
    [name, store, entered],
  );

  function forget(sent: Entered): void {
    const since = Object.entries(entered()).filter(([field, value]) => value !== sent[field]);
    if (name && since.length > 0) store.set(name, Object.fromEntries(since));
    else if (name) store.remove(name);
    setUntouched(null);
  }

  function discard(): void {
    if (form.current && untouched) enter(form.current, untouched);
    form.current?.querySelector<HTMLElement>('input, textarea')?.focus();
    forget(entered());
  }

  const notice = untouched && (
    <Notice title={m.typing_this_is_not()}>
      <p>{m.typing_we_kept_what()}</p>
      <Button size="small" onPress={discard}>
        {m.typing_discard_what_i()}
      </Button>
    </Notice>
  );
  return { ref, notice, entered, forget };
}
