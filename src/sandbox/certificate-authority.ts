import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createSecureContext, type SecureContext } from 'node:tls';
import { createMitmCA, disposeMitmCA } from '@anthropic-ai/sandbox-runtime/dist/sandbox/mitm-ca.js';
import { secureContextFor } from '@anthropic-ai/sandbox-runtime/dist/sandbox/mitm-leaf.js';
import { memoize } from '../core/once.ts';
import type { Env } from '../core/program.ts';
import { CERTIFICATE_VARIABLES } from './variables.ts';

/** The CA with which the sandbox proxy decrypts HTTPS requests. Its private key exists only in this process. */
export interface CertificateAuthority {
  /** The PEM certificates of this authority and of all authorities that the machine trusts. */
  trustBundle: string;
  getServerContext(hostname: string): SecureContext;
  /** Returns the TLS context that verifies upstream hosts against `trustBundle`. */
  getClientContext(): SecureContext;
}

const SYSTEM_BUNDLES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt'];

/**
 * Creates a CA whose `trustBundle` also includes the system bundle, the certificate files that `env` specifies, and
 * `extraPaths`.
 */
export async function createCertificateAuthority(
  env: Env,
  extraPaths: string[],
): Promise<CertificateAuthority> {
  const configuredPaths = Object.entries(env).flatMap(([name, path]) =>
    CERTIFICATE_VARIABLES.test(name) ? path : [],
  );
  const authority = createMitmCA({
    extraCaCertPaths: [...new Set([...configuredPaths, ...extraPaths, ...SYSTEM_BUNDLES])].filter((path) =>
      existsSync(path),
    ),
  });
  const trustBundle = await readFile(authority.trustBundlePath, 'utf8');
  await disposeMitmCA(authority);
  return {
    trustBundle,
    getServerContext: (hostname) => secureContextFor(authority, hostname),
    getClientContext: memoize(() => createSecureContext({ ca: trustBundle })),
  };
}
