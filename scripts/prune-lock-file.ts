export interface LockedPackage {
  version?: string;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

type LockedPackages = Record<string, LockedPackage>;

/**
 * Returns a lock file for `manifest` with the entries of `packages` that its `dependencies` require.
 * The `dev` flags are removed, because `npm audit --omit=dev` skips flagged entries.
 */
export function pruneLockFile(packages: LockedPackages, manifest: LockedPackage & { name: string }) {
  const { name, version, dependencies } = manifest;
  const allPackages: LockedPackages = { ...packages, '': { version, dependencies } };
  // Computes the transitive closure: iterating over `requiredPaths` also visits the paths added in the loop.
  const requiredPaths = new Set(['']);
  for (const path of requiredPaths) {
    for (const dependency of listDependencies(allPackages[path] ?? {}))
      requiredPaths.add(resolvePackagePath(allPackages, path, dependency));
  }
  const requiredEntries = Object.entries(allPackages)
    .filter(([path]) => requiredPaths.has(path))
    .map(([path, lockedPackage]) => [
      path,
      { ...(!path && { name }), ...lockedPackage, dev: undefined, devOptional: undefined },
    ]);
  return { name, version, lockfileVersion: 3, requires: true, packages: Object.fromEntries(requiredEntries) };
}

function listDependencies(lockedPackage: LockedPackage): string[] {
  const requiredPeers = Object.keys(lockedPackage.peerDependencies ?? {}).filter(
    (name) => !lockedPackage.peerDependenciesMeta?.[name]?.optional,
  );
  return [
    ...Object.keys({ ...lockedPackage.dependencies, ...lockedPackage.optionalDependencies }),
    ...requiredPeers,
  ];
}

/** Finds package `name` as Node does: in the nearest node_modules at or above `parentPath`. */
function resolvePackagePath(packages: LockedPackages, parentPath: string, name: string): string {
  const path = `${parentPath && `${parentPath}/`}node_modules/${name}`;
  if (path in packages) return path;
  if (!parentPath) throw new Error(`package-lock.json has no entry for ${name}. Run \`npm install\`.`);
  const ancestorPath = parentPath.slice(0, Math.max(0, parentPath.lastIndexOf('/node_modules/')));
  return resolvePackagePath(packages, ancestorPath, name);
}
