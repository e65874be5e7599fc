/** Runs in the page: how many takes it has yet to hand over. */
export async function takesOnDevice() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const [{ name }] = await indexedDB.databases();
  const db = await result(indexedDB.open(name));
  return result(db.transaction('takes').objectStore('takes').count()).finally(() => db.close());
}
