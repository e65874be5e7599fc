import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { TextArea, TextField } from '../../ui/field';
import { Select } from '../../ui/select';
import { codesQuery, issueCodes } from './api';
import { CodeCard } from './code-card';
import { counted } from './counted';
import { FormButton } from './form-button';
import { chosenPlan, PLAN_OPTIONS } from './plan-options';
import { RecordList } from './records';
import { SearchForm } from './search-form';

const KIND_OPTIONS = [
  { value: 'access', label: 'Access code' },
  { value: 'gift', label: 'Gift code' },
];

function IssueCodes(): ReactNode {
  const [issued, setIssued] = useState<string[]>([]);
  return (
    <div className="space-y-4">
      <FormButton
        label="Issue New Codes"
        title="Issue new codes"
        submitLabel="Issue Codes"
        done="The codes are ready"
        fields={['plan', 'kind', 'count']}
        check={({ count }) => [
          !/^[1-9]\d*$/.test(count.trim()) && {
            field: 'count',
            title: 'How many codes?',
            message: 'Please enter a whole number, 1 or more',
          },
        ]}
        submit={async ({ plan, kind, count }) =>
          setIssued(await issueCodes(chosenPlan(plan), kind === 'gift' ? kind : 'access', Number(count)))
        }
      >
        {(field) => (
          <>
            <Select {...field('plan')} label="Plan" options={PLAN_OPTIONS} defaultValue="author" />
            <Select {...field('kind')} label="Kind" options={KIND_OPTIONS} />
            <TextField {...field('count')} label="How many" inputMode="numeric" defaultValue="1" />
          </>
        )}
      </FormButton>
      {issued.length > 0 && (
        <TextArea
          label={counted(issued.length, 'new code')}
          value={issued.join('\n')}
          rows={Math.min(issued.length, 6)}
          readOnly
        />
      )}
    </div>
  );
}

export function Codes(): ReactNode {
  const [sought, setSought] = useState('');
  const codes = useQuery(codesQuery(sought));
  return (
    <>
      <IssueCodes />
      <SearchForm label="Code or buyer’s email" onSearch={setSought} />
      <RecordList query={codes} name="codes">
        {(listed) => <CodeCard key={listed.code} listed={listed} />}
      </RecordList>
    </>
  );
}
