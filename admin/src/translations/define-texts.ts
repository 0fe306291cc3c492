export interface Texts<Key extends string> {
  en: Record<Key, string>;
  fr: Record<NoInfer<Key>, string>;
}

/** The texts of one feature. The compiler holds both languages to the same keys. */
export function defineTexts<Key extends string>(texts: Texts<Key>): Texts<Key> {
  return texts;
}
