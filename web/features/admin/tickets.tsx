import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Ticket } from '../../../schema/admin';
import { Badge } from '../../ui/badge';
import { TextArea } from '../../ui/field';
import { required } from '../../ui/use-form';
import { answerTicket, ticketsQuery } from './api';
import { FormButton } from './form-button';
import { RecordCard, RecordList, when } from './records';
import { SearchForm } from './search-form';

function TicketCard({ ticket }: { ticket: Ticket }): ReactNode {
  const answered = ticket.replies.length > 0;
  const asked = <p className="max-w-prose whitespace-pre-wrap wrap-anywhere">{ticket.message}</p>;
  return (
    <RecordCard
      title={`${ticket.name}: ${ticket.subject}`}
      badge={<Badge tone={answered ? 'success' : 'accent'}>{answered ? 'Answered' : 'Waiting'}</Badge>}
      facts={{ Reference: ticket.id, Email: ticket.email, Phone: ticket.phone, Received: when(ticket.createdAt) }}
    >
      {asked}
      {ticket.replies.map(({ message, createdAt }) => (
        <div key={createdAt} className="border-l-4 border-rule pl-4">
          <p className="text-fine text-faded">Replied {when(createdAt)}</p>
          <p className="max-w-prose text-small whitespace-pre-wrap">{message}</p>
        </div>
      ))}
      <FormButton
        label="Reply"
        title="Reply to this ticket"
        submitLabel="Send Reply"
        done="Your reply is on its way"
        keepAs={`reply ${ticket.id}`}
        fields={['message']}
        check={({ message }) => [required('message', message, 'your reply')]}
        submit={({ message }) => answerTicket(ticket.id, message)}
      >
        {(field) => (
          <>
            {asked}
            <TextArea {...field('message')} label="Your reply" hint={`It is emailed to ${ticket.email}.`} rows={6} />
          </>
        )}
      </FormButton>
    </RecordCard>
  );
}

export function Tickets(): ReactNode {
  const [sought, setSought] = useState('');
  return (
    <>
      <SearchForm label="Reference, name or email" onSearch={setSought} />
      <RecordList query={useQuery(ticketsQuery(sought))} name="tickets">
        {(ticket) => <TicketCard key={ticket.id} ticket={ticket} />}
      </RecordList>
    </>
  );
}
