import type { Env } from '../core/program.ts';

const SECRET_NAME_PATTERN =
  /(^|_)(TOKEN|SECRET|PASSWORD|PASSWD|(API)?KEY|CREDENTIALS?|AUTH|AUTHTOKEN|PAT)(_|$)/i;
const URL_WITH_PASSWORD_PATTERN = /:\/\/[^/\s:@]*:[^/\s@]+@/;

/** Matches the variables that locate tools or configure network access. */
const TOOLCHAIN_VARIABLE_NAME_PATTERN = new RegExp(
  `^(${[
    'PATH|HOME|USER|LOGNAME|SHELL|LANG|LC_\\w+|TZ|CI|RUNNER_(OS|ARCH|TOOL_CACHE)',
    '(HTTPS?|NO)_PROXY|SSL_CERT_DIR|TERM|SDKROOT|DEVELOPER_DIR|(ASDF|MISE)_\\w+_VERSION',
    '(?!XDG_|CODEX_|COPILOT_)\\w+_HOME(_\\d+_\\w+)?|\\w+_ROOT(_DIR)?|(LD_LIBRARY|PKG_CONFIG|CMAKE_PREFIX|NODE|GEM)_PATH',
    'NPM_CONFIG_(REGISTRY|CACHE)|NODE_(ENV|OPTIONS)|NVM_DIR',
    'PYTHON\\w+|VIRTUAL_ENV|CONDA(_PREFIX)?|(PIP|UV)_(INDEX_URL|PYTHON\\w*)',
    'GO(ROOT\\w*|PATH|MODCACHE|FLAGS|PROXY|SUMDB|PRIVATE|TOOLCHAIN)|CGO_\\w+|RUST(FLAGS|UP_TOOLCHAIN)',
    'CC|CXX|(C|CXX|LD)FLAGS|(JAVA_TOOL|MAVEN|GRADLE)_OPT\\w+|DOTNET_\\w+|BUNDLE_(PATH|GEMFILE)|CHROME_BIN',
  ].join('|')})$`,
  'i',
);

/** Matches the variables that specify a file of trusted CA certificates. */
export const CERTIFICATE_VARIABLES =
  /^(NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|GIT_SSL_CAINFO|NPM_CONFIG_CAFILE|PIP_CERT|(CURL|REQUESTS)_CA_BUNDLE)$/i;

/**
 * Returns whether `name` and `value` suggest a secret. An absolute path is excluded: the path policy covers its file.
 */
export function isLikelySecret(name: string, value: string): boolean {
  if (/_PROXY$|^GIT_CONFIG_KEY_/i.test(name)) return false;
  return (
    URL_WITH_PASSWORD_PATTERN.test(value) ||
    (SECRET_NAME_PATTERN.test(name) && value.length >= 8 && !value.startsWith('/'))
  );
}

export function pickVariables(
  env: NodeJS.ProcessEnv,
  predicate: (name: string, value: string) => boolean,
): Env {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      value !== undefined && predicate(name, value) ? [[name, value]] : [],
    ),
  );
}

/** Returns the variables of `env` that sandboxed programs inherit. */
export function pickToolchainVariables(env: NodeJS.ProcessEnv): Env {
  return pickVariables(
    env,
    (name, value) =>
      (TOOLCHAIN_VARIABLE_NAME_PATTERN.test(name) || CERTIFICATE_VARIABLES.test(name)) &&
      !isLikelySecret(name, value),
  );
}

/**
 * Lists the values in `env` to redact from all output. Omits values under 16 characters, which could be ordinary words
 * such as `postgres`.
 */
export function listSecretValues(env: NodeJS.ProcessEnv): string[] {
  return Object.values(
    pickVariables(env, (name, value) => isLikelySecret(name, value) && value.length >= 16),
  );
}
