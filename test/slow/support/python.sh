# Source this from a suite's `run`, at the repository's root. Each suite has an environment of its own; uv links them
# to one cache, so that a package which several need is fetched once.
mkdir -p "${LUCKYWIN_TEST_CACHE:-.cache}"
LUCKYWIN_TEST_CACHE=$(cd "${LUCKYWIN_TEST_CACHE:-.cache}" && pwd)
export UV_CACHE_DIR=$LUCKYWIN_TEST_CACHE/uv-cache
uv=$LUCKYWIN_TEST_CACHE/uv/bin/uv
[ -x "$uv" ] || python3 -m pip install --quiet --root-user-action ignore --target "$LUCKYWIN_TEST_CACHE/uv" uv

# python_environment SUITE [ARGUMENTS OF pip install]: activates it, with the suite's requirements.txt installed.
python_environment() {
  export VIRTUAL_ENV=$LUCKYWIN_TEST_CACHE/python-environments/$1
  [ -x "$VIRTUAL_ENV/bin/python" ] || "$uv" venv --quiet --python "$(command -v python3)" "$VIRTUAL_ENV"
  "$uv" pip install --quiet --requirements "test/slow/$1/requirements.txt" "${@:2}"
  export PATH=$VIRTUAL_ENV/bin:$PATH
}

# The package as a user gets it, built afresh.
WITH_LUCKYWIN=(--reinstall-package luckywin ./python)
unset LUCKYWIN_URL LUCKYWIN_TOKEN
