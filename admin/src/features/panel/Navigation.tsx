import { Box, Divider, Menu } from '@strapi/design-system';
import { SubNav } from '@strapi/strapi/admin';
import { Fragment, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';

import { useMayOpen } from '../../api/permissions';
import { PATHS } from '../../paths';
import { inOrder, slots, type Subpage } from '../../slots';
import { useText } from '../../translations/useText';

interface NavSection {
  label: string;
  links: { to: string; label: string }[];
}

/** The pages that the user may open. */
function useSections(): NavSection[] {
  const t = useText();
  const mayOpen = useMayOpen();
  const pagesIn = (section: Subpage['section']) =>
    inOrder(slots.subpages)
      .filter((page) => page.section === section && mayOpen(page.permission))
      .filter((page) => page.isStandalone || mayOpen('readStatus'))
      .map(({ path, title }) => ({ to: `${PATHS.overview}/${path}`, label: t(title) }));
  const pages = [
    {
      label: t('nav.catalogue'),
      links: [
        ...(mayOpen('readStatus') ? [{ to: PATHS.overview, label: t('overview.title') }] : []),
        ...pagesIn(undefined),
      ],
    },
    { label: t('nav.add'), links: pagesIn('add') },
    { label: t('nav.sitemap'), links: pagesIn('sitemap') },
  ];
  const topics = inOrder(slots.settingsTopics).map(({ path, title }) => ({
    to: `${PATHS.settings}/${path}`,
    label: t(title),
  }));
  return [...pages, ...(mayOpen('readSettings') ? [{ label: t('nav.settings'), links: topics }] : [])].filter(
    ({ links }) => links.length > 0,
  );
}

export function SideNavigation(): ReactElement {
  const t = useText();
  return (
    <SubNav.Main aria-label={t('name')}>
      <SubNav.Header label={t('name')} />
      <Divider />
      <SubNav.Content>
        <SubNav.Sections gap={4}>
          {useSections().map(({ label, links }) => (
            <SubNav.Section key={label} label={label}>
              {links.map((link) => (
                <SubNav.Link key={link.to} {...link} end={link.to === PATHS.overview} />
              ))}
            </SubNav.Section>
          ))}
        </SubNav.Sections>
      </SubNav.Content>
    </SubNav.Main>
  );
}

/** Strapi's layout hides the side navigation on a phone. */
export function PhoneNavigation(): ReactElement {
  const t = useText();
  const navigate = useNavigate();
  return (
    <Box display={{ initial: 'block', medium: 'none' }} paddingLeft={4} paddingRight={4} paddingTop={4}>
      <Menu.Root>
        <Menu.Trigger variant="tertiary">{t('name')}</Menu.Trigger>
        <Menu.Content maxHeight="70vh" zIndex={5} popoverPlacement="bottom-start">
          {useSections().map(({ label, links }) => (
            <Fragment key={label}>
              <Menu.Label>{label}</Menu.Label>
              {links.map((link) => (
                <Menu.Item key={link.to} onSelect={() => navigate(link.to)}>
                  {link.label}
                </Menu.Item>
              ))}
            </Fragment>
          ))}
        </Menu.Content>
      </Menu.Root>
    </Box>
  );
}
