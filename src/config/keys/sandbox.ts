import * as z from 'zod';

const domainSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^(\*\.(?=.+\.))?[a-z0-9_-]+(\.[a-z0-9_-]+)*(:[1-9]\d{0,4})?$/,
    'must be a host name, such as example.com, *.example.com or example.com:8443',
  );

const variableNameSchema = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, 'must be an environment variable name')
  .refine(
    (name) => !/^(INPUT_|ACTIONS_|GITHUB_TOKEN$|GH_TOKEN$)/.test(name),
    "must not name one of Forge's credential variables",
  );

const portSchema = z
  .int()
  .min(1024)
  .max(65_535)
  .refine(
    (port) => port !== 1080 && port !== 3128,
    "ports 1080 and 3128 are reserved for the sandbox's proxy",
  );

const pathSchema = z
  .string()
  .trim()
  .regex(/^~?\/[^*?[\]]+$/, 'must be a path that starts with / or ~/, with no wildcard');

export const sandboxKeys = {
  sandbox: z
    .strictObject({
      enabled: z
        .boolean()
        .default(true)
        .describe(
          "With `false`, agents and the project's commands can read Forge's token and the model key.",
        ),
      registry: z
        .boolean()
        .default(true)
        .describe("Whether exec and write commands may reach the project's package registries."),
      domains: z
        .array(domainSchema)
        .default([])
        .describe('More hosts that exec and write commands may reach.'),
      ports: z
        .array(portSchema)
        .default([])
        .describe("Ports of services on the machine's localhost that exec and write commands may reach."),
      variables: z
        .array(variableNameSchema)
        .default([])
        .describe('Variables that exec and write commands get as they are. The model can read them.'),
      maskedVariables: z
        .record(variableNameSchema, z.array(domainSchema).min(1))
        .default({})
        .describe(
          'Secret variables, each with its hosts. Exec and write commands get a placeholder credential, which becomes the secret in the authorization header of HTTPS requests to those hosts.',
        ),
      readable: z
        .array(pathSchema)
        .default([])
        .describe('Hidden files and directories that programs may nevertheless read.'),
      writable: z
        .array(pathSchema)
        .default([])
        .describe('Additional directories that exec and write commands may change.'),
    })
    .prefault({})
    .describe("What agents and the project's commands may reach."),
};
