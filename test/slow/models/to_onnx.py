"""A Llama with tied embeddings, as an ONNX graph with the inputs and outputs that transformers.js expects."""

from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

RUNTIME = "com.microsoft"
BLOCK = 32


class Graph:
    def __init__(self, weights: dict[str, np.ndarray], epsilon: float) -> None:
        self.weights, self.epsilon = weights, epsilon
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def constant(self, value: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(value, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def op(self, kind: str, *inputs: str, more_outputs: tuple[str, ...] = (), **attributes: object) -> str:
        output = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output, *more_outputs], **attributes))
        return output

    def norm(self, value: str, name: str) -> str:
        scale = self.constant(self.weights[f"{name}.weight"])
        return self.op("SimplifiedLayerNormalization", value, scale, axis=-1, epsilon=self.epsilon)

    def linear(self, value: str, name: str) -> str:
        rows, columns = self.weights[f"{name}.weight"].shape
        blocks = self.weights[f"{name}.weight"].reshape(rows, -1, BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=2, keepdims=True), 1e-12) / np.float32(127)
        packed = self.constant((np.round(blocks / scales) + 128).astype(np.uint8))
        layout = {"K": columns, "N": rows, "bits": 8, "block_size": BLOCK, "accuracy_level": 4}
        return self.op("MatMulNBits", value, packed, self.constant(scales.ravel()), domain=RUNTIME, **layout)


def write_onnx(path: Path, config: dict, weights: dict[str, np.ndarray]) -> None:
    heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
    head_size = config["hidden_size"] // heads
    graph = Graph(weights, config["rms_norm_eps"])
    op, linear, constant, describe = graph.op, graph.linear, graph.constant, helper.make_tensor_value_info
    inputs = [describe(name, TensorProto.INT64, ["batch_size", name]) for name in ("input_ids", "attention_mask")]
    outputs = [describe("logits", TensorProto.FLOAT, ["batch_size", 1, config["vocab_size"]])]

    speeds = float(config["rope_theta"]) ** (-np.arange(0, head_size, 2) / head_size)
    angles = np.outer(np.arange(config["max_position_embeddings"]), speeds)
    rotation = [constant(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]
    one = constant(np.array([1]))
    seen = op("ReduceSum", "attention_mask", one, keepdims=0)
    lengths = [op("Cast", it, to=TensorProto.INT32) for it in (op("Sub", seen, one), op("ReduceMax", seen, keepdims=0))]
    attention = {"domain": RUNTIME, "num_heads": heads, "kv_num_heads": kv_heads, "do_rotary": 1}

    state = op("Gather", constant(weights["model.embed_tokens.weight"]), "input_ids")
    for index in range(config["num_hidden_layers"]):
        layer = f"model.layers.{index}"
        past, present = ((f"{it}.{index}.key", f"{it}.{index}.value") for it in ("past_key_values", "present"))
        for names, length, listed in ((past, "past_sequence_length", inputs), (present, "total_length", outputs)):
            listed += [describe(name, TensorProto.FLOAT, ["batch_size", kv_heads, length, head_size]) for name in names]
        normed = graph.norm(state, f"{layer}.input_layernorm")
        qkv = [linear(normed, f"{layer}.self_attn.{part}_proj") for part in "qkv"]
        attended = op("GroupQueryAttention", *qkv, *past, *lengths, *rotation, more_outputs=present, **attention)
        state = op("Add", state, linear(attended, f"{layer}.self_attn.o_proj"))
        normed = graph.norm(state, f"{layer}.post_attention_layernorm")
        gate = linear(normed, f"{layer}.mlp.gate_proj")
        gated = op("Mul", op("Mul", gate, op("Sigmoid", gate)), linear(normed, f"{layer}.mlp.up_proj"))
        state = op("Add", state, linear(gated, f"{layer}.mlp.down_proj"))

    # Generation needs only the last token's logits.
    last = graph.norm(op("Gather", state, constant(np.array([-1])), axis=1), "model.norm")
    graph.nodes.append(helper.make_node("Identity", [linear(last, "model.embed_tokens")], ["logits"]))
    body = helper.make_graph(graph.nodes, "llama", inputs, outputs, graph.constants)
    opsets = [helper.make_opsetid("", 14), helper.make_opsetid(RUNTIME, 1)]
    onnx.save(helper.make_model(body, opset_imports=opsets, ir_version=8), path)
