import { createFeatureFiles, FEATURE_DIRECTORY, FEATURE_NAME, FEATURE_OUTPUTS } from '../../rig/feature.ts';
import { importCommits, prose, times } from '../bulk.ts';
import { createModelScript } from './cases.ts';

export const SIZES = {
  small: { files: 0, commits: 0, dependencies: 0 },
  large: { files: 5000, commits: 2000, dependencies: 10_000 },
};

const CHECK_COMMANDS = { testCommand: 'true', buildCommand: 'true', docsBuildCommand: 'true' };

/** Adds `files` source files of 2 KB and `commits` commits. Returns `dependencies` ignored files for a local clone. */
export function populateRepository(rig, { files, commits, dependencies }) {
  const createSourceFile = (index, version) => [
    `src/part-${index % 250}/file-${index}.js`,
    times(20, (lineIndex) => prose(`${index}.${lineIndex || version}`)).join(''),
  ];
  const initialCommit = {
    '.gitignore': 'node_modules/\n',
    ...Object.fromEntries(times(files, (index) => createSourceFile(index, 0))),
  };
  const laterCommits = times(commits, (index) =>
    Object.fromEntries([createSourceFile((index * 7) % files, index + 1)]),
  );
  importCommits(rig, 'main', [initialCommit, ...laterCommits], 'refs/heads/main^0');
  rig.github.runGit('repack', '-adq');
  // Makes the repository private, as `sec patch` requires.
  rig.github.private = true;
  return Object.fromEntries(
    times(dependencies, (index) => [`node_modules/part-${index % 500}/${index}.js`, prose(index)]),
  );
}

/** Opens a thread and establishes the case's preconditions. Returns the thread. */
export async function prepareCase(
  rig,
  client,
  { command, isPullRequest, getMainFiles, hasChecks, stageCount, items, priorCommand, priorOutputs },
) {
  const name = `case-${rig.github.threads.size}`;
  const file = `src/${name}.js`;
  const thread = isPullRequest
    ? rig.openPullRequest({ files: { [file]: 'export const discount = 0.1;\n' }, branch: name, draft: true })
    : rig.github.addThread({ title: `Count quantities, ${name}`, body: 'Two cost 3.', author: 'reporter' });
  rig.commitFiles({
    'forge.config.json': JSON.stringify(hasChecks ? CHECK_COMMANDS : {}),
    ...getMainFiles?.(file),
    ...(stageCount && createSceneFeatureFiles(name, stageCount, items)),
  });
  await client.prepareThread(thread);
  rig.model.defaultTurn = createModelScript(file, priorOutputs);
  for (const commandLine of [stageCount && `feature start ${name}`, priorCommand].filter(Boolean))
    await client.sendCommand(thread, commandLine, command);
  rig.model.defaultTurn = createModelScript(file);
  return thread;
}

function createSceneFeatureFiles(name, stageCount, items) {
  const backlog = JSON.stringify({ ...FEATURE_OUTPUTS['backlog.json'], items });
  const files = {
    ...createFeatureFiles(stageCount),
    ...(items && { [`${FEATURE_DIRECTORY}/backlog.json`]: backlog }),
  };
  return JSON.parse(JSON.stringify(files).replaceAll(FEATURE_NAME, name));
}
