import type { ReactNode } from 'react';

import './site.css';

/** Strapi tells `/api/revalidate` of each change. The hour is for what it does not tell, such as a view count. */
export const revalidate = 3600;

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <nav>
          <a href="/">All videos</a>
        </nav>
        {children}
      </body>
    </html>
  );
}
