"""Writes a Hugging Face classifier as a folder that --nli can load: python export-onnx.py MODEL FOLDER"""

import sys
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer


def export(name: str, folder: Path) -> None:
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name, dtype=torch.float32).eval()
    example = dict(tokenizer("The tower is built of granite.", "The tower is made of stone.", return_tensors="pt"))
    (folder / "onnx").mkdir(parents=True, exist_ok=True)
    tokenizer.save_pretrained(folder)
    model.config.save_pretrained(folder)
    length = torch.export.Dim.DYNAMIC
    program = torch.onnx.export(
        model,
        kwargs=example,
        output_names=["logits"],
        dynamic_shapes={input_name: {1: length} for input_name in example},
        verbose=False,
    )
    # An export that is interrupted must not look whole.
    partial = folder / "onnx" / "model.partial"
    program.save(partial, external_data=False)
    partial.rename(folder / "onnx" / "model.onnx")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    export(sys.argv[1], Path(sys.argv[2]))
