import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Env } from '../../core/program.ts';
import {
  type BuildEnvironment,
  getCacheVariables,
  mapVariablesToSubdirectories,
} from '../../sandbox/build-environment.ts';

const PACKAGE_DIRECTORY_VARIABLES = ['PYTHONUSERBASE', 'GOPATH', 'CARGO_HOME', 'GRADLE_USER_HOME'];

/** Creates a build environment in which a job's programs share the writable `homeDirectory` for installed packages. */
export function createRunnerBuildEnvironment(homeDirectory: string, env: Env): BuildEnvironment {
  return {
    getDefaultEnv: () => ({}),
    async addPackageDirectories(program) {
      await mkdir(homeDirectory, { recursive: true });
      return {
        ...program,
        writable: [...program.writable, homeDirectory],
        env: {
          RUSTUP_HOME: join(env.HOME ?? '', '.rustup'),
          ...program.env,
          ...(!program.model && { HOME: homeDirectory }),
          // Points the package variables at `homeDirectory`, so that an agent, which has a separate `HOME`, finds the
          // packages that `setupCommand` installed.
          ...getCacheVariables(homeDirectory),
          ...mapVariablesToSubdirectories(homeDirectory, PACKAGE_DIRECTORY_VARIABLES),
        },
      };
    },
  };
}
