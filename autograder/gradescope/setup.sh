#!/usr/bin/env bash
# Run once, as root, when Gradescope builds the image. Student code can read the libraries, but not source/.
set -euo pipefail
cd "$(dirname "$0")"
python=python3
if ! python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))'; then
    apt-get update
    apt-get install --yes python3.11 python3.11-venv libseccomp2
    python=python3.11
fi
venv="${GEOGRADER_VENV:-/opt/geograder}"
"$python" -m venv "$venv"
"$venv/bin/pip" install --no-cache-dir --requirement requirements.txt
