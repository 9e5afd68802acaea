"""Downloads the test model's safetensors, and writes them in 8 bits for llama.cpp and for transformers.js."""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from to_gguf import write_gguf
from to_onnx import write_onnx

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def read_weights(path: Path) -> dict[str, np.ndarray]:
    """numpy has no bfloat16, which is the upper half of a float32."""
    data = path.read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    header = json.loads(data[8:start])
    header.pop("__metadata__", None)
    weights = {}
    for name, entry in header.items():
        assert entry["dtype"] == "BF16", name
        first, last = entry["data_offsets"]
        halves = np.frombuffer(data, np.uint16, (last - first) // 2, start + first)
        weights[name] = (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])
    return weights


def main(out: Path, downloads: Path) -> None:
    source = Path(snapshot_download(MODEL, allow_patterns=["*.json", "model.safetensors"], cache_dir=downloads))
    (out / "onnx").mkdir(parents=True, exist_ok=True)
    for path in source.glob("*.json"):
        shutil.copyfile(path, out / path.name)
    config = json.loads((source / "config.json").read_text())
    weights = read_weights(source / "model.safetensors")
    write_gguf(out / "model.gguf", source, config, weights)
    write_onnx(out / "onnx" / "model_quantized.onnx", config, weights)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
