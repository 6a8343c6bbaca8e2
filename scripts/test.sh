#!/bin/sh
# All of `npm test`. The linter and the type checker run beside the unit tests, to use the time that those spend waiting.
set -eu
cd "$(dirname "$0")/.."

sh scripts/setup.sh test
npm run -s build

findings=$(mktemp)
trap 'rm -f "$findings"' EXIT
{ npm run -s lint && npm run -s typecheck; } >"$findings" 2>&1 &
checks=$!

status=0
vitest run --exclude e2e/kernel.test.ts || status=$?
wait $checks || status=$?
cat "$findings"
[ $status -eq 0 ] || exit $status

playwright test --grep-invert @long
echo 'SKIPPED: the tests on a real kernel and the browser tests marked @long, which would take this past 15 minutes. Run them with: npm run test:long' >&2
