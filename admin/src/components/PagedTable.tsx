import { Button, Flex, Typography } from '@strapi/design-system';
import { Table } from '@strapi/strapi/admin';
import { type ReactElement, type ReactNode, useState } from 'react';

import { Cell, DataTable } from './DataTable';
import { Muted, Wrapping } from './Layout';
import { useText } from '../translations/useText';

const ROWS_PER_PAGE = 25;

interface PagedTableProps<Item> {
  labels: string[];
  /** How many of the first columns are no wider than their content. */
  narrow: number;
  items: Item[];
  children(item: Item): ReactNode[];
}

/** A list that the browser holds whole, a page at a time. */
export function PagedTable<Item>({ labels, narrow, items, children }: PagedTableProps<Item>): ReactElement {
  const t = useText();
  const [first, setFirst] = useState(0);
  const headers = labels.map((label) => ({ name: label, label }));
  const shown = items.slice(first, first + ROWS_PER_PAGE);
  const last = first + shown.length;
  return (
    <>
      <DataTable headers={headers} rows={shown.map((item, row) => ({ id: first + row, item }))}>
        {({ item }) => (
          <Table.Row>
            {children(item).map((cell, column) => (
              <Cell key={column} width={column < narrow ? '1%' : undefined}>
                <Typography tag="div">
                  {column < narrow ? cell : <Wrapping style={{ minWidth: '10rem' }}>{cell ?? '–'}</Wrapping>}
                </Typography>
              </Cell>
            ))}
          </Table.Row>
        )}
      </DataTable>
      {items.length > ROWS_PER_PAGE && (
        <Flex gap={2} justifyContent="flex-end" wrap="wrap">
          <Muted role="status">{t('rows.range', { first: first + 1, last, total: items.length })}</Muted>
          <Button variant="tertiary" disabled={first === 0} onClick={() => setFirst(first - ROWS_PER_PAGE)}>
            {t('rows.previous')}
          </Button>
          <Button variant="tertiary" disabled={last === items.length} onClick={() => setFirst(last)}>
            {t('rows.next')}
          </Button>
        </Flex>
      )}
    </>
  );
}
