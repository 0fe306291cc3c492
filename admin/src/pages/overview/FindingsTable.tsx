import { Link, Typography } from '@strapi/design-system';
import { Table } from '@strapi/strapi/admin';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

import type { FindingRow } from '../../../../server/src/contracts/admin-api';
import { severityOf } from '../../../../server/src/contracts/findings';
import { SeverityBadge } from '../../components/Badges';
import { Wrapping } from '../../components/Layout';
import { entryPath } from '../../paths';
import { useFindingText, useText } from '../../translations/useText';

function Row({ row }: { row: FindingRow }): ReactElement {
  const t = useText();
  const { problem, fix } = useFindingText(row.finding);
  return (
    <Table.Row>
      <Table.Cell width="25%">
        <Wrapping>
          <Link tag={RouterLink} to={entryPath(row)}>
            {row.title || t('untitled')}
          </Link>
        </Wrapping>
      </Table.Cell>
      <Table.Cell>
        <Typography>{row.locale ?? '–'}</Typography>
      </Table.Cell>
      <Table.Cell>
        <SeverityBadge severity={severityOf(row.finding)} />
      </Table.Cell>
      <Table.Cell width="30%">
        <Wrapping>
          <Typography>{problem}</Typography>
        </Wrapping>
      </Table.Cell>
      <Table.Cell width="30%">
        <Wrapping>
          <Typography textColor="neutral600">{fix}</Typography>
        </Wrapping>
      </Table.Cell>
    </Table.Row>
  );
}

interface FindingsTableProps {
  /** `undefined` while they load. */
  rows: FindingRow[] | undefined;
  emptyAction: ReactNode;
}

export function FindingsTable({ rows, emptyAction }: FindingsTableProps): ReactElement {
  const t = useText();
  const headers = [
    { name: 'title', label: t('findings.video'), sortable: true },
    { name: 'locale', label: t('findings.locale'), sortable: true },
    { name: 'severity', label: t('findings.severity'), sortable: true },
    { name: 'code', label: t('findings.problem'), sortable: true },
    { name: 'fix', label: t('findings.fix'), sortable: false },
  ];
  return (
    <Table.Root rows={rows} headers={headers} isLoading={!rows}>
      <Table.Content>
        <Table.Head>
          {headers.map((header) => (
            <Table.HeaderCell key={header.name} {...header} />
          ))}
        </Table.Head>
        <Table.Loading>{t('loading')}</Table.Loading>
        <Table.Empty content={t('findings.noMatch')} action={emptyAction} />
        <Table.Body>
          {rows?.map((row) => (
            <Row key={row.id} row={row} />
          ))}
        </Table.Body>
      </Table.Content>
    </Table.Root>
  );
}
