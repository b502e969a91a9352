import type { RenderA2uiSurfaceArgs } from 'ngx-a2ui/agent';

/** A model's call of the form tool. */
export const BOOKING: RenderA2uiSurfaceArgs = {
  title: 'Book a table',
  intro: 'We hold a table for **15 minutes** past its time.',
  fields: [
    { id: 'name', label: 'Name', type: 'text', required: true },
    { id: 'email', label: 'Email', type: 'email', required: true, help: 'For the confirmation only.' },
    { id: 'when', label: 'Arrival', type: 'datetime', default: '2030-06-14T19:30' },
    { id: 'guests', label: 'Guests', type: 'slider', min: 1, max: 12, default: 4 },
    { id: 'seating', label: 'Seating', type: 'choice', options: ['Inside', 'Terrace'], default: 'Terrace' },
    { id: 'remind', label: 'Remind me on the day', type: 'checkbox' },
  ],
  submit_label: 'Book',
};
