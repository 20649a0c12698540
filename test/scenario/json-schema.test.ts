import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { scenarioSchema } from '../../src/scenario/schema.js';

it('keeps the JSON Schema current: after a change, run this test with --update', async () => {
  const filepath = fileURLToPath(new URL('../../schema/scenario.schema.json', import.meta.url));
  const schema = z.toJSONSchema(scenarioSchema, { io: 'input', target: 'draft-7' });
  const text = await format(JSON.stringify(schema), { ...(await resolveConfig(filepath)), filepath });
  await expect(text).toMatchFileSnapshot(filepath);
});
