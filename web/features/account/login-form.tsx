import { Mail } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { m } from '#messages';
import { onwardPath } from '../../lib/login-path';
import { Button, MainButton } from '../../ui/button';
import { EmailField } from '../../ui/email-field';
import { ErrorSummary } from '../../ui/error-summary';
import { Notice } from '../../ui/notice';
import { PasswordField } from '../../ui/password-field';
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
    failureTitle: m.account_we_could_not_send_link(),
    check: ({ email }) => [required('email', email, m.account_your_email_address())],
    submit: async ({ email }) => {
      await askForLink(email, onwardPath(location.search, location.origin));
      setSentTo(email.trim());
    },
  });
  const login = useForm({
    fields: ['email', 'password'],
    failureTitle: m.login_form_login_failed(),
    check: ({ email, password }) => [
      required('email', email, m.account_your_email_address()),
      password === '' && required('password', password, m.login_form_your_password()),
    ],
    submit: async (credentials) => {
      await logIn(credentials);
      toast({ title: m.login_form_welcome_back(), text: m.login_form_youve_successfully_logged() });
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
      <EmailField {...tried.field('email')} label={m.email_address()} autoComplete="username" />
      <MainButton icon={Mail} busy={link.sending && m.sending()} onPress={() => element.current?.requestSubmit()}>
        {m.account_email_me_link()}
      </MainButton>
      {byLink && link.sent && (
        <Notice tone="success" title={m.account_check_your_email()}>
          <p className="wrap-anywhere">{m.login_form_if_has_account({ sentTo })}</p>
        </Notice>
      )}
      <p className="border-t border-rule pt-6 text-faded">{m.login_form_or_if_you()}</p>
      <PasswordField
        {...(byLink ? { name: 'password' } : login.field('password'))}
        label={m.account_password()}
        autoComplete="current-password"
      />
      <Button type="submit" className="w-full" busy={login.sending && m.login_form_logging_in()}>
        {m.log_in()}
      </Button>
    </form>
  );
}
