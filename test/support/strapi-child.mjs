// The other end of strapi-process.mjs.
import { loadStrapi } from './load-strapi.mjs';

const [appDir, mode] = process.argv.slice(2);
process.on('disconnect', () => process.exit(1));
const app = await loadStrapi(appDir, { listen: mode === 'server' });

process.on('message', async ({ id, source, argument }) => {
  try {
    const task = new Function(`return ${source}`)();
    process.send({ id, result: await task(app, argument) });
  } catch (error) {
    process.send({ id, error: error.stack });
  }
});
process.send({ id: 'boot' });
