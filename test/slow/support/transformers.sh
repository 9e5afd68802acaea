# Source this from a suite's `run`. It installs the optional peer once, outside the project, and lets luckywin find it.
mkdir -p "${LUCKYWIN_TEST_CACHE:-.cache}"
LUCKYWIN_TEST_CACHE=$(cd "${LUCKYWIN_TEST_CACHE:-.cache}" && pwd)
peer_folder=$LUCKYWIN_TEST_CACHE/transformers

if [ ! -f "$peer_folder/installed" ]; then
  mkdir -p "$peer_folder"
  # Its install script would only fetch CUDA files.
  npm install --prefix "$peer_folder" --ignore-scripts --no-audit --no-fund @huggingface/transformers@4 >&2 &&
    touch "$peer_folder/installed"
fi

export LUCKYWIN_TEST_CACHE
export NODE_PATH=$peer_folder/node_modules
export LUCKYWIN_CACHE=$LUCKYWIN_TEST_CACHE/luckywin
export LUCKYWIN_THREADS=1
