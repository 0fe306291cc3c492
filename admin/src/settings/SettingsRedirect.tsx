import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';

import { PATHS } from '../paths';

/** Strapi's list of settings has one link for the plugin. The topics are in the plugin's own navigation. */
export default function SettingsRedirect(): ReactElement {
  return <Navigate to={PATHS.settings} replace />;
}
