/** The report's title, for the tab, the history and bookmarks. */

const PAGE_TITLE = document.title;

/** Puts the name of what is shown in front of the page's own. */
export function showTitle(name: string): void {
  document.title = `${name} · ${PAGE_TITLE}`;
}
