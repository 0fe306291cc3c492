import { useState } from 'react';

import type { Overview } from '../../../../../server/src/contracts/admin-api';
import { PLUGIN_ID } from '../../../../../server/src/contracts/ids';

const STORAGE_KEY = `${PLUGIN_ID}:robots-done`;

/** Whether the user has ticked off the lines for robots.txt. The step comes back when it needs other lines. */
export function useRobotsStep({ indexes }: Overview): { isDone: boolean; finish(): void } {
  const lines = JSON.stringify(indexes.map(({ host, url }) => [host, url]));
  const [doneLines, setDoneLines] = useState(() => localStorage.getItem(STORAGE_KEY));
  return {
    isDone: doneLines === lines,
    finish() {
      setDoneLines(lines);
      localStorage.setItem(STORAGE_KEY, lines);
    },
  };
}
