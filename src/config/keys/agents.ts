import * as z from 'zod';

const nameSchema = z.string().trim().min(1);
const argumentListSchema = z.array(z.string());
const homePathSchema = z
  .string()
  .regex(/^(?![/~])(?!.*\.\.)/, 'must be a path relative to the home directory, without `..`');

const agentSelectionKeys = {
  agent: nameSchema.optional().describe('The agent.'),
  model: nameSchema.optional().describe("The model. Default: the agent's own."),
  effort: nameSchema.optional().describe("The model's reasoning effort. Default: the agent's own."),
};

const templateSchema = z.strictObject({
  command: z
    .tuple([nameSchema], z.string())
    .describe('The program and its arguments. The prompt comes on standard input.'),
  start: argumentListSchema
    .default([])
    .describe('More arguments for a new session. `{session}` is an id that Forge generates.'),
  resume: argumentListSchema
    .optional()
    .describe('More arguments to resume `{session}`. Without them, every run is a new session.'),
  model: argumentListSchema.default([]).describe('More arguments when a model is chosen, with `{model}`.'),
  effort: argumentListSchema
    .default([])
    .describe('More arguments when an effort is chosen, with `{effort}`.'),
  sessionFiles: z
    .array(homePathSchema)
    .default([])
    .describe(
      'Globs, from the home directory, of the files that a session needs. Default: those with `{session}` in their path.',
    ),
  ownFiles: z
    .array(homePathSchema)
    .default([])
    .describe('Its login and settings in your home directory, of which it gets a copy on your own machine.'),
  keyVariable: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, "must be a variable's name")
    .optional()
    .describe('The variable that gets the key.'),
  baseUrlVariable: nameSchema.optional().describe('The variable that gets the `base-url` input.'),
  urls: z
    .array(z.string().regex(/^https?:\/\/[^/]/, 'must start with `https://` or `http://`'))
    .default([])
    .describe("Its model's addresses, which the sandbox allows."),
  inferencePaths: z
    .array(z.string().startsWith('/', 'must start with `/`'))
    .default([])
    .describe("Globs of its inference URLs' paths, if the gateway does not recognize its API."),
});

export type AgentTemplate = z.infer<typeof templateSchema>;

const createUsdSchema = (defaultUsd: number, description: string) =>
  z.number().nonnegative().default(defaultUsd).describe(description);

export const agentKeys = {
  ...agentSelectionKeys,
  agent: nameSchema
    .default('claude_code')
    .describe('The id of a built-in agent, as listed in docs/agents.md, or a key of `agents`.'),
  perCommand: z
    .record(z.string(), z.strictObject(agentSelectionKeys))
    .default({})
    .describe('Agent, model and effort for single commands, by full name, such as `pr review`.'),
  agents: z
    .record(z.string().regex(/^[a-z][a-z0-9_-]*$/), templateSchema, {
      error: ({ code }) =>
        code === 'invalid_key' ? 'an id may contain only lowercase letters, digits, `_` and `-`' : undefined,
    })
    .default({})
    .describe('Other CLIs to use as agents, by id.'),
  limits: z
    .strictObject({
      runMinutes: z
        .number()
        .positive()
        .max(1440)
        .default(30)
        .describe('The timeout for one run of an agent.'),
      runTurns: z.int().positive().default(250).describe('The maximum number of model responses in one run.'),
      runUsd: createUsdSchema(10, 'The cost of one run.'),
      automaticReviewsUsd: createUsdSchema(20, "The cost of one pull request's automatic reviews."),
      featureUsd: createUsdSchema(100, 'The cost of one feature.'),
      dayUsd: createUsdSchema(
        50,
        "The cost of the repository's runs in a day, by UTC. Users without write access can trigger half of it.",
      ),
      unknownPriceUsd: createUsdSchema(
        10,
        "The price of a million tokens that these limits assume when the model's price is unknown.",
      ),
    })
    .prefault({})
    .describe('The limits at which an agent is stopped.'),
};
