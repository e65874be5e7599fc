import { Mail } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { onwardPath } from '../../lib/login-path';
import { Button, MainButton } from '../../ui/button';
import { EmailField } from '../../ui/email-field';
import { ErrorSummary } from '../../ui/error-summary';
import { PasswordField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { required, useForm } from '../../ui/use-form';
import { askForLink, logIn } from './api';

/** Enter in the address box asks for a link, unless a password has been filled in. */
function enteredAddressAlone(form: HTMLFormElement): boolean {
  return document.activeElement === form.elements.namedItem('email') && !new FormData(form).get('password');
}

/** Two ways in share one form, so that she types her address once and a password manager finds both boxes. */
export function LoginForm(): ReactNode {
  const [sentTo, setSentTo] = useState('');
  const link = useForm({
    fields: ['email'],
    failureTitle: 'We could not send the link',
    check: ({ email }) => [required('email', email, 'your email address')],
    submit: async ({ email }) => {
      await askForLink(email, onwardPath(location.search, location.origin));
      setSentTo(email.trim());
    },
  });
  const login = useForm({
    fields: ['email', 'password'],
    failureTitle: 'Login failed',
    check: ({ email, password }) => [
      required('email', email, 'your email address'),
      password === '' && required('password', password, 'your password'),
    ],
    submit: async (credentials) => {
      await logIn(credentials);
      toast({ title: 'Welcome back!', text: "You've successfully logged in" });
    },
  });
  const [byLink, setByLink] = useState(true);
  const tried = byLink ? link : login;
  const element = useRef<HTMLFormElement>(null);

  function onSubmit(event: SyntheticEvent<HTMLFormElement, SubmitEvent>): void {
    // Log In is the only submit button, so that Enter after a password presses it.
    const wantsLink = !event.nativeEvent.submitter || enteredAddressAlone(event.currentTarget);
    setByLink(wantsLink);
    (wantsLink ? link : login).props.onSubmit(event);
  }

  return (
    <form ref={element} noValidate onSubmit={onSubmit} className="space-y-6">
      <ErrorSummary faults={tried.faults} />
      <EmailField {...tried.field('email')} label="Email Address" autoComplete="username" />
      <MainButton icon={Mail} busy={link.sending && 'Sending...'} onPress={() => element.current?.requestSubmit()}>
        Email me a link
      </MainButton>
      {byLink && link.sent && (
        <Notice tone="success" title="Check Your Email">
          <p className="wrap-anywhere">
            If {sentTo} has an account, a link is on its way there. It can take a minute, and may land in your spam
            folder.
          </p>
        </Notice>
      )}
      <p className="border-t border-rule pt-6 text-faded">Or, if you have a password:</p>
      <PasswordField
        {...(byLink ? { name: 'password' } : login.field('password'))}
        label="Password"
        autoComplete="current-password"
      />
      <Button type="submit" className="w-full" busy={login.sending && 'Logging in...'}>
        Log In
      </Button>
    </form>
  );
}
