import * as z from 'zod';

const createCommandSchema = (description: string) => z.string().trim().nullish().describe(description);

export const changeKeys = {
  setupCommand: createCommandSchema('Prepares a checkout before code is run in it, such as `npm ci`.'),
  buildCommand: createCommandSchema(
    'What `code build` runs. Default: `typeCheckCommand`, else what the agent finds.',
  ),
  docsBuildCommand: createCommandSchema('What `docs build` runs. Default: what the agent finds.'),
};
