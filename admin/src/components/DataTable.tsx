import { Box } from '@strapi/design-system';
import { Table } from '@strapi/strapi/admin';
import { Fragment, type ReactElement, type ReactNode } from 'react';

import { useText } from '../translations/useText';

interface DataTableProps<Row> {
  headers: { name: string; label: string; sortable?: boolean }[];
  /** `undefined` while they load. */
  rows: Row[] | undefined;
  empty?: { content: string; action?: ReactNode };
  children: (row: Row) => ReactElement;
}

/** Strapi's own cell hides its links from the Tab key, and arrow keys enter a table only by a header that sorts. */
export function Cell({ width, children }: { width?: string; children: ReactNode }): ReactElement {
  return (
    <Box tag="td" width={width} style={{ verticalAlign: 'middle' }}>
      {children}
    </Box>
  );
}

/** Strapi's table, with its loading and empty states. */
export function DataTable<Row extends { id: string | number }>({
  headers,
  rows,
  empty,
  children,
}: DataTableProps<Row>): ReactElement {
  const t = useText();
  return (
    <Table.Root rows={rows} headers={headers} isLoading={!rows}>
      <Table.Content>
        <Table.Head>
          {headers.map((header) => (
            <Table.HeaderCell key={header.name} {...header} />
          ))}
        </Table.Head>
        <Table.Loading>{t('loading')}</Table.Loading>
        {empty && <Table.Empty {...empty} />}
        <Table.Body>
          {rows?.map((row) => (
            <Fragment key={row.id}>{children(row)}</Fragment>
          ))}
        </Table.Body>
      </Table.Content>
    </Table.Root>
  );
}
