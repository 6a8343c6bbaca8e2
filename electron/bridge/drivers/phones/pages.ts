// The two pages that the listener serves. Each is one file held in memory, so no request names a path on disk.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { packagePath } from '../../../system/paths.ts';

export interface Page {
  /** Allows the page's own script and style, and no other. */
  policy: string;
  html(language: string): string;
}

export type Pages = Record<'join' | 'boards', Page>;

async function loadPage(name: string): Promise<Page> {
  const html = await readFile(packagePath('dist/phone', `${name}.html`), 'utf8');
  function hashOf(tag: string): string {
    const content = html.slice(html.indexOf(`<${tag}>`) + tag.length + 2, html.lastIndexOf(`</${tag}>`));
    return `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
  }
  return {
    policy: `script-src ${hashOf('script')}; style-src ${hashOf('style')}; font-src data:; img-src data:`,
    html: (language) => html.replace('lang="en"', `lang="${language.replace(/[^\w-]/g, '')}"`),
  };
}

export async function loadPages(): Promise<Pages> {
  const [join, boards] = await Promise.all([loadPage('controller'), loadPage('boards')]);
  return { join, boards };
}
