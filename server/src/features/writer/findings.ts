import { defineFindings } from '../../contracts/findings/define';

const WRITER_FINDINGS = defineFindings('warning', {
  'draft-missing': {
    name: { en: 'Published without a draft', fr: 'Publiée sans brouillon' },
    en: `This entry is published, but has lost its draft, so the Content Manager does not show it. Somebody probably deleted it.
      Unpublish it with the fix for this issue. It is then a draft again, which you can delete.`,
    fr: `Cette entrée est publiée, mais a perdu son brouillon : le Content Manager ne l’affiche pas. Quelqu’un l’a sans doute supprimée.
      Dépubliez-la avec la correction de ce problème. Elle redevient un brouillon, que vous pouvez supprimer.`,
  },
});

export default WRITER_FINDINGS;

declare module '../../contracts/findings' {
  interface FeatureFindings {
    writer: typeof WRITER_FINDINGS;
  }
}
