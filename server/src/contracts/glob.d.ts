interface ImportMeta {
  /** Vite replaces the call with an import of each file. */
  glob<Module>(pattern: string, options: { eager: true; import: 'default' }): Record<string, Module>;
}
