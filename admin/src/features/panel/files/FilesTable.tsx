import { Typography } from '@strapi/design-system';
import { Table } from '@strapi/strapi/admin';
import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';

import { LIMITS } from '../../../../../server/src/contracts/limits';
import type { FileStatus } from '../../../../../server/src/contracts/sitemap';
import { Cell, DataTable } from '../../../components/DataTable';
import { FileLink } from '../../../components/FileLink';
import { Bar, Stack } from '../../../components/Layout';
import { DATE_AND_TIME, useText } from '../../../translations/useText';

const KIB = 1024;
const MIB = KIB * KIB;

interface UsageProps {
  used: number;
  limit: number;
  format: (amount: number) => string;
}

function UsageCell({ used, limit, format }: UsageProps): ReactElement {
  const t = useText();
  return (
    <Cell>
      <Stack gap={1} maxWidth="20rem">
        <Typography>{t('files.ofLimit', { used: format(used), limit: format(limit) })}</Typography>
        <Bar share={used / limit} color="primary600" />
      </Stack>
    </Cell>
  );
}

interface FilesTableProps {
  /** `undefined` while they load. */
  files: FileStatus[] | undefined;
  videosPerFile: number;
}

export function FilesTable({ files, videosPerFile }: FilesTableProps): ReactElement {
  const t = useText();
  const { formatNumber, formatDate } = useIntl();
  const headers = (['file', 'videos', 'size', 'lastmod'] as const).map((name) => ({
    name,
    label: t(`files.${name}`),
  }));
  // Google counts in the same way: its "50 MB" are 52,428,800 bytes.
  const formatBytes = (bytes: number) => {
    const [size, unit] = bytes < MIB ? [KIB, 'kilobyte'] : [MIB, 'megabyte'];
    return formatNumber(bytes / size, { style: 'unit', unit, maximumFractionDigits: 1 });
  };

  return (
    <DataTable
      headers={headers}
      rows={files?.map((file) => ({ ...file, id: file.url }))}
      empty={{ content: t('files.none') }}
    >
      {(file) => (
        <Table.Row>
          <Cell>
            <FileLink url={file.url} />
          </Cell>
          <UsageCell used={file.videos} limit={videosPerFile} format={formatNumber} />
          <UsageCell used={file.bytes} limit={LIMITS.bytesPerFile} format={formatBytes} />
          <Cell>
            <Typography>{formatDate(file.lastmod, DATE_AND_TIME)}</Typography>
          </Cell>
        </Table.Row>
      )}
    </DataTable>
  );
}
