/**
 * For when some of the app's code has not arrived. If a deploy has taken this release's files away, the page loads the new
 * one. Whatever she has typed or said is already on the device, and is there again afterwards.
 */
export async function reloadIfOutdated(): Promise<void> {
  const page = await fetch('/', { cache: 'no-store' }).then(
    (reply) => (reply.ok ? reply.text() : ''),
    () => '',
  );
  const running = document.querySelector('script[type=module][src^="/assets/"]')?.getAttribute('src');
  if (running && page.includes('/assets/') && !page.includes(running)) location.reload();
}
