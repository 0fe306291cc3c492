import type { Tables } from '../../platform/database/tables';

export const SEARCH_CONSOLE_TABLES = {
  /** A row for each page of which Google has been asked, or has given figures. */
  google_pages: {
    columns: {
      name: 'key',
      property_key: 'integer',
      /** As an entry's `page_key`. */
      url_key: 'integer',
      published_at: 'double',
      changed_at: 'double',
      priority: 'integer',
      due_at: 'double',
      /** 1 or 0 by the last inspection, and null without one. */
      is_indexed: 'integer',
      impressions: 'integer',
      clicks: 'integer',
      figures_at: 'double',
      url: 'text',
      inspection: 'text',
    },
    indexes: {
      due: ['property_key', 'priority', 'due_at'],
      url: ['url_key'],
      indexed: ['is_indexed'],
      seen: ['impressions'],
    },
  },
  google_properties: { columns: { name: 'key', requested_at: 'double', state: 'text' } },
  google_quotas: { columns: { name: 'key', day: 'string', used: 'integer', resume_at: 'double' } },
} as const satisfies Tables;
