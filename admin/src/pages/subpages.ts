import { Book } from '@strapi/icons';
import type { ComponentType } from 'react';

import type { Overview } from '../../../server/src/contracts/admin-api';
import type { PermissionName } from '../../../server/src/contracts/permissions';
import type { TextKey } from '../translations/messages';
import { GuidePage } from './guide/GuidePage';

export interface Subpage {
  path: string;
  title: TextKey;
  Icon: ComponentType;
  permission: PermissionName;
  Component: ComponentType<{ overview: Overview }>;
}

/** The pages below the overview, whose header links to each. */
export const SUBPAGES: Subpage[] = [
  { path: 'guide', title: 'guide.title', Icon: Book, permission: 'readStatus', Component: GuidePage },
];
