import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { useRig } from '../rig/jest.ts';

/** A fake CLI that stores one file per session, and outputs its arguments and the session's prompt count. */
const FAKE_CLI_SCRIPT = `#!/bin/sh
prompt=$(cat)
[ "$1" = --resume ] && [ ! -f "$HOME/$2.log" ] && { echo 'Error: Multiple sessions exist with name x' >&2; exit 1; }
echo prompt >> "$HOME/$2.log"
output=$(printf '%s\\n' "$prompt" | grep -o '[^\`]*answer.md' | tail -1)
mkdir -p "$(dirname "$output")"
echo "Prompt $(grep -c . "$HOME/$2.log") with $1 $3 $4" > "$output"
`;

const TEMPLATE = {
  command: ['parrot'],
  start: ['--new', '{session}'],
  resume: ['--resume', '{session}'],
  sessionFiles: ['{session}.log'],
};

async function setupTemplateAgent(template) {
  const rig = await useRig({
    files: { 'forge.config.json': JSON.stringify({ agents: { parrot: template } }) },
  });
  writeFileSync(join(rig.runnerConfig.binDirectory, 'parrot'), FAKE_CLI_SCRIPT, { mode: 0o755 });
  return rig;
}

async function runAsk(rig, agent = 'parrot') {
  return JSON.parse((await rig.runCli(['ask', '--json', '--agent', agent, 'Where?'])).stdout);
}

test('a CLI from a template resumes on a new runner, with its usage shown as unknown', async () => {
  const rig = await setupTemplateAgent(TEMPLATE);
  const issue = rig.openIssue();
  const firstReply = await rig.postCommentAndWait(issue, '/forge ask --agent parrot Where?');
  expect(firstReply).toContain('Prompt 1 with --new');
  expect(firstReply).toContain('tokens unknown · cost unknown');
  const secondReply = await rig.postCommentAndWait(issue, '/forge ask --agent parrot And why?');
  expect(secondReply).toContain('Prompt 2 with --resume');
  expect(secondReply).toContain('**Delta prompt**');
});

test('a session that the CLI rejects is replaced in the same run', async () => {
  const rig = await setupTemplateAgent(TEMPLATE);
  await runAsk(rig);
  rmSync(join(rig.cloneDirectory, '.forge/work/ask/sessions/parrot/ask/transcript'), { recursive: true });
  expect(await runAsk(rig)).toMatchObject({
    status: 'done',
    promptReason: 'the agent could not resume the saved session',
  });
});

test('a CLI with no resume arguments gets an init prompt every time', async () => {
  const rig = await setupTemplateAgent({ ...TEMPLATE, resume: undefined });
  await runAsk(rig);
  expect(await runAsk(rig)).toMatchObject({
    status: 'done',
    prompt: 'init',
    promptReason: 'this agent cannot resume',
  });
  expect((await runAsk(rig, 'parot')).body).toContain('Unknown agent `parot`. Did you mean `parrot`?');
});
