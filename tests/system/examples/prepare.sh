#!/usr/bin/env bash
# Installs the example bots' npm packages into build/examples, and checks the bots with their languages' own tools.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."

python=(docs/examples/{bot,learn}.py tests/system/examples/pynvim_smoke.py)
/usr/bin/python3 -m flake8 --max-line-length 120 "${python[@]}"
/usr/bin/python3 -m mypy --strict --cache-dir build/examples/mypy "${python[@]}"

# The checkers look for packages beside the file that they check.
install -D -t build/examples docs/examples/{package.json,bot.js} tests/system/examples/{eslint.config.js,msgpack5rpc.d.ts}
cd build/examples
npm install --silent --no-audit --no-fund --ignore-scripts
node_modules/.bin/eslint bot.js
node_modules/.bin/tsc --allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022 --module node16 \
    bot.js msgpack5rpc.d.ts
