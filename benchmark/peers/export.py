"""BERT for ONNX Runtime: its transformer fusions, then dynamic int8 quantisation. It is made once."""

import os
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any


def int8(model: str) -> dict[str, Any]:
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "zhupi", "benchmark")
    path = cache / f"{Path(model).name}-int8-{version('onnxruntime')}.onnx"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:
            _export(model, Path(scratch)).rename(path)
    return {"path": str(path)}


def _export(model: str, scratch: Path) -> Path:
    import torch
    from onnx import TensorProto
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model
    from transformers import BertModel

    plain, fused, quantised = (scratch / f"{name}.onnx" for name in ("plain", "fused", "quantised"))
    # The fusions know attention only as it is spelled out.
    bert = BertModel.from_pretrained(model, add_pooling_layer=False, attn_implementation="eager").eval()
    names = ["input_ids", "attention_mask", "token_type_ids"]
    example = tuple(torch.ones(2, 8, dtype=torch.int64) for _ in names)
    axes = {name: {0: "batch", 1: "length"} for name in [*names, "states"]}
    torch.onnx.export(
        bert,
        example,
        plain,
        input_names=names,
        output_names=["states"],
        dynamic_axes=axes,
        opset_version=17,
        dynamo=False,
    )
    graph = optimize_model(str(plain), "bert", bert.config.num_attention_heads, bert.config.hidden_size)
    if graph.get_fused_operator_statistics()["Attention"] != bert.config.num_hidden_layers:
        raise RuntimeError("ONNX Runtime did not fuse the attention, and would be slower than it can be")
    graph.save_model_to_file(str(fused))
    options = {"DefaultTensorType": TensorProto.FLOAT}
    quantize_dynamic(fused, quantised, weight_type=QuantType.QInt8, extra_options=options)
    return quantised
