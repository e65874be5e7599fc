import { startServer } from '../server';

export default async function globalSetup() {
  const server = await startServer();
  process.env.REMINIS_ADDRESS = server.address;
  return () => server.stop();
}
