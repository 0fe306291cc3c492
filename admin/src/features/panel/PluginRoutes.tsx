import { Layouts, Page } from '@strapi/strapi/admin';
import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';

import { isForbidden } from '../../api/hooks';
import { useLiveOverview } from '../../api/live';
import { PERMISSIONS, useMayOpen } from '../../api/permissions';
import { RetryButton } from '../../components/RetryButton';
import { PATHS } from '../../paths';
import { inOrder, slots } from '../../slots';
import { useText } from '../../translations/useText';
import { PhoneNavigation, SideNavigation } from './Navigation';
import { OverviewPage } from './overview/OverviewPage';

const SettingsPage = lazy(() => import('../../settings/SettingsPage'));

function Loading(): ReactElement {
  const t = useText();
  return <Page.Loading>{t('loading')}</Page.Loading>;
}

function StatusRoutes(): ReactElement {
  const t = useText();
  const { data: overview, error, refetch } = useLiveOverview();

  if (isForbidden(error)) return <Page.NoPermissions content={t('overview.forbidden')} />;
  if (!overview && error)
    return <Page.Error content={t('overview.error')} action={<RetryButton onRetry={refetch} />} />;
  if (!overview) return <Loading />;
  return (
    <Routes>
      <Route index element={<OverviewPage overview={overview} error={error} />} />
      {slots.subpages.map(({ path, permission, Component }) => (
        <Route
          key={path}
          path={`${path}/*`}
          element={
            <Page.Protect key={path} permissions={PERMISSIONS[permission]}>
              <Suspense fallback={<Loading />}>
                <Component overview={overview} />
              </Suspense>
            </Page.Protect>
          }
        />
      ))}
      {slots.subpages.map(
        ({ path, formerPath }) =>
          formerPath && (
            <Route
              key={path}
              path={`${formerPath}/*`}
              element={<Navigate to={`${PATHS.overview}/${path}`} replace />}
            />
          ),
      )}
      <Route path="*" element={<Navigate to={PATHS.overview} replace />} />
    </Routes>
  );
}

function SettingsRoutes(): ReactElement {
  const topics = inOrder(slots.settingsTopics);
  return (
    <Page.Protect permissions={PERMISSIONS.readSettings}>
      <Suspense fallback={<Loading />}>
        <Routes>
          {topics.map((topic) => (
            // The key gives each topic a new form, without what was abandoned in the last one.
            <Route
              key={topic.path}
              path={topic.path}
              element={<SettingsPage key={topic.path} topic={topic} />}
            />
          ))}
          <Route path="*" element={<Navigate to={`${PATHS.settings}/${topics[0]?.path}`} replace />} />
        </Routes>
      </Suspense>
    </Page.Protect>
  );
}

export default function PluginRoutes(): ReactElement {
  const mayOpen = useMayOpen();
  // Not by `Page.Protect`, which knows no permission that holds for any content type.
  if (!mayOpen('openPanel')) return <Page.NoPermissions />;
  const standalone = slots.subpages.filter((page) => page.isStandalone && mayOpen(page.permission));
  const firstPath = mayOpen('readSettings') ? PATHS.settings : `${PATHS.overview}/${standalone[0]?.path}`;
  return (
    <Layouts.Root sideNav={<SideNavigation />}>
      <PhoneNavigation />
      <Routes>
        <Route path="settings/*" element={<SettingsRoutes />} />
        {standalone.map(({ path, Component }) => {
          const Standalone = Component as ComponentType;
          return (
            <Route
              key={path}
              path={`${path}/*`}
              element={
                <Suspense fallback={<Loading />}>
                  <Standalone />
                </Suspense>
              }
            />
          );
        })}
        <Route
          path="*"
          element={mayOpen('readStatus') ? <StatusRoutes /> : <Navigate to={firstPath} replace />}
        />
      </Routes>
    </Layouts.Root>
  );
}
