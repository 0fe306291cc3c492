import { expect, it } from 'vitest';
import { asConfig } from '../../admin/src/settings/as-config';
import { DEFAULT_SETTINGS } from '../../server/src/contracts/settings';
import { parseConfig } from '../support/settings-schema';

const WEBHOOK = 'https://hooks.example.com/secret';

const codeOf = (changes, locked = []) =>
  asConfig({ settings: { ...DEFAULT_SETTINGS, ...changes }, locked, publicUrl: 'https://cms.example.com' });

function configOf(code: string) {
  const plugins = new Function(code.replace('export default', 'return'))();
  return plugins({ env: (name) => ({ VIDEO_SITEMAP_WEBHOOK_URL: WEBHOOK })[name] })['video-sitemap'].config;
}

it('gives a config that holds the same settings, whatever their texts hold', () => {
  const changes = {
    siteUrl: 'https://www.example.com',
    locales: { 'pt-BR': { enabled: false }, de: {} },
    sources: [
      {
        uid: 'api::article.article',
        pagePattern: '/{slug}',
        filters: { title: { $notIn: ['l\'été \\\' "a"\n${b}`', null, 3] } },
        fields: { title: 'title', playerUrl: ['a', { value: 'https://player.example.com/1' }] },
      },
    ],
    alerts: { emails: ['seo@example.com'], webhookUrl: WEBHOOK },
  };
  const code = codeOf(changes);
  expect(code).not.toContain('secret');
  expect(configOf(code)).toEqual(changes);
  expect(parseConfig(configOf(code))).toEqual(changes);
});

it('leaves out the defaults, and what the config already sets', () => {
  const changes = { siteUrl: 'https://www.example.com', alerts: { webhookUrl: WEBHOOK }, hreflang: true };
  expect(configOf(codeOf(changes, ['siteUrl', 'alerts']))).toEqual({ hreflang: true });
});
