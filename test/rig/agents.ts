import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AGENTS, findAgent } from '../../src/agents/registry.ts';
import { installAgent } from '../../src/hosts/runner/install-agent.ts';
import { API_KEY } from './model.ts';
import { SYSTEM_PATH, writeFiles } from './process.ts';

export const AGENT_IDS = AGENTS.map(({ id }) => id);

/**
 * The directory in which Forge's installer installs the agent CLIs, once per machine. They are too large for
 * package.json.
 */
const TOOLS_DIRECTORY = process.env.FORGE_TEST_AGENTS ?? join(tmpdir(), 'forge-test-agents/forge');

/** Returns the environment variables that npm needs to connect to the developer's registry. */
export function readNpmEnv() {
  const variablePattern = /^((https?|no)_proxy|NODE_EXTRA_CA_CERTS)$/i;
  const readNpmSetting = (name) => execFileSync('npm', ['config', 'get', name], { encoding: 'utf8' }).trim();
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => variablePattern.test(name))),
    npm_config_registry: readNpmSetting('registry'),
    npm_config_cache: readNpmSetting('cache'),
  };
}

/**
 * Adds the pinned CLI of agent `id` to the PATH of the runners and of `rig.runCli`, and creates a login for the latter.
 */
export async function addAgent(rig, id) {
  if (id === 'claude_code') return;
  const agent = findAgent(id);
  const linkPath = join(rig.runnerConfig.binDirectory, agent.binary);
  const env = { ...process.env, PATH: `${rig.runnerConfig.binDirectory}:${SYSTEM_PATH}` };
  rmSync(linkPath, { force: true });
  linkNpm(rig);
  symlinkSync(
    await installAgent(agent, { env, toolsDirectory: TOOLS_DIRECTORY }, AbortSignal.timeout(300_000)),
    linkPath,
  );
  const { files = {}, env: loginEnv } = createUserLogins(rig.model.url)[id];
  writeFiles(rig.localEnv.HOME, files);
  Object.assign(rig.localEnv, loginEnv);
}

export function linkNpm(rig) {
  const linkPath = join(rig.runnerConfig.binDirectory, 'npm');
  rmSync(linkPath, { force: true });
  symlinkSync(join(process.execPath, '../npm'), linkPath);
}

function createUserLogins(url) {
  return {
    opencode: {
      files: {
        '.config/opencode/.npmrc': 'offline=true\n',
        '.config/opencode/opencode.json': JSON.stringify({
          model: 'anthropic/claude-sonnet-4-6',
          provider: { anthropic: { options: { baseURL: `${url}/v1` } } },
        }),
      },
    },
    github_copilot: {
      env: {
        COPILOT_OFFLINE: 'true',
        COPILOT_MODEL: 'claude-sonnet-4-6',
        COPILOT_PROVIDER_TYPE: 'anthropic',
        COPILOT_PROVIDER_BASE_URL: url,
        COPILOT_PROVIDER_API_KEY: API_KEY,
      },
    },
    codex: {
      env: { OPENAI_API_KEY: API_KEY },
      files: {
        '.codex/config.toml': `model_provider = "rig"\n[model_providers.rig]\nname = "rig"\nbase_url = "${url}/v1"\nenv_key = "OPENAI_API_KEY"\nwire_api = "responses"\n`,
      },
    },
  };
}
