import { expect, test } from '@jest/globals';
import { COMMAND_REGISTRY } from '../../../src/commands/registry.ts';
import { withSettings } from '../../rig/changes.ts';
import { useRig } from '../../rig/jest.ts';
import { runGit } from '../../rig/process.ts';

const GROUP_PATTERN = /^(ask|run|backlog|issue|issue_plan|code|code_review|docs|pr|pr_review|sec|ticket)$/;
/** Commands that need additional setup. Their CLI tests are in the same files as their other tests. */
const EXCLUDED_COMMANDS = ['issue implement', 'pr merge', 'pr fix'];

const commands = COMMAND_REGISTRY.commands.filter(
  ({ name, agent }) => GROUP_PATTERN.test(agent?.group ?? '') && !EXCLUDED_COMMANDS.includes(name),
);

test.each(commands.map((command) => [command.name, command]))(
  'frg %s prints its result and posts nothing',
  async (name, command) => {
    const rig = await useRig(
      withSettings({ testCommand: 'true', buildCommand: 'true', docsBuildCommand: 'true' }),
    );
    const issue = rig.openIssue();
    const pullRequest = rig.openPullRequest({
      files: { 'src/discount.js': 'export const discount = 0.1;\n' },
      draft: true,
    });
    const developerClone = rig.createDeveloperClone();
    runGit(developerClone.cwd, 'checkout', '--quiet', 'feature');
    // Approves the project's commands, which is required when the sandbox is disabled.
    await rig.trustConfig(developerClone.cwd);
    const markdownOutputs = command.agent.outputs.filter(
      ({ path }) => path.endsWith('.md') && !path.includes('*'),
    );
    rig.model.defaultTurn = {
      files: Object.fromEntries(markdownOutputs.map(({ path }) => [path, `The text of ${path}\n`])),
    };

    const targetArgs = { pr: ['--pr', '2'], ticket: ['--ticket', '1'], repository: [] }[command.on] ?? [
      '--issue',
      '1',
    ];
    const { code, stdout } = await rig.runCli(
      [...name.split(' '), ...targetArgs, '--json', 'mind the tax'],
      developerClone,
    );
    expect(JSON.parse(stdout)).toMatchObject({
      status: 'done',
      command: name,
      prompt: 'init',
      files: expect.arrayContaining([expect.any(String)]),
    });
    expect(code).toBe(0);
    expect(rig.model.turns[0].prompt).toContain('mind the tax');
    expect([issue.comments, pullRequest.comments, pullRequest.pull.reviews, issue.labels].flat()).toEqual([]);
  },
);
