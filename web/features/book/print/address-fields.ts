import { m } from '#messages';
import type { Address } from '../../../../schema/print';

export const ADDRESS_FIELDS: {
  name: keyof Address;
  label: string;
  autoComplete: string;
  needed?: string;
  hint?: string;
}[] = [
  { name: 'name', label: m.address_fields_name(), autoComplete: 'name', needed: m.address_fields_name_for_package() },
  {
    name: 'street',
    label: m.address_fields_street_address(),
    autoComplete: 'street-address',
    needed: m.address_fields_street_address_2(),
  },
  {
    name: 'city',
    label: m.address_fields_town_or_city(),
    autoComplete: 'address-level2',
    needed: m.address_fields_town_or_city_2(),
  },
  { name: 'region', label: m.address_fields_state_or_region(), autoComplete: 'address-level1' },
  { name: 'postalCode', label: m.address_fields_zip_or_postal(), autoComplete: 'postal-code' },
  {
    name: 'country',
    label: m.address_fields_country(),
    autoComplete: 'country-name',
    needed: m.address_fields_country_2(),
  },
  {
    name: 'phone',
    label: m.address_fields_phone_number(),
    autoComplete: 'tel',
    needed: m.address_fields_phone_number_2(),
    hint: m.address_fields_only_for_delivery(),
  },
];
