#!/usr/bin/env bash
# Publishes the release for tag $1, such as v1.2.3, and moves v1 to it if it is the newest of that major version.
set -euo pipefail
tag=$1
major=${tag%%.*}

version=$(node -p "require('./package.json').version")
[ "$tag" = "v$version" ] || { echo "Tag $tag does not match the version in package.json; expected v$version." >&2; exit 1; }

notes=$(awk -v heading="## $version" '/^## / { inside = ($0 == heading); next } inside' CHANGELOG.md)
[ -n "$notes" ] || { echo "CHANGELOG.md has no section for $version." >&2; exit 1; }

gh release view "$tag" >/dev/null 2>&1 || gh release create "$tag" --verify-tag --title "$tag" --notes "$notes"

newest=$(git tag --list "$major.*.*" --sort=-version:refname | sed -n '/-/!{p;q}')
[ "$newest" != "$tag" ] || git push --force origin "$tag^{commit}:refs/tags/$major"
