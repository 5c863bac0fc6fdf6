"""ONNX voices made repeatable, and made to tell their durations."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Array

_NOISE_LENGTH = 131_071
"""A prime, so that a tensor longer than the noise does not repeat along any one axis."""
_RANDOM = {"RandomNormalLike": "normal", "RandomUniformLike": "uniform"}


def _noise_nodes(node: Any, source: str) -> list[Any]:
    """Nodes that fill the shape of `node`'s input from the graph input `source`."""
    from onnx import helper, numpy_helper

    def make(kind: str, inputs: list[str], output: str, **attributes: Any) -> Any:
        return helper.make_node(kind, inputs, [f"{source}/{output}"], **attributes)

    def constant(name: str, value: int) -> Any:
        return make("Constant", [], name, value=numpy_helper.from_array(np.array(value, np.int64)))

    return [
        constant("zero", 0),
        constant("one", 1),
        constant("length", _NOISE_LENGTH),
        make("Shape", [node.input[0]], "shape"),
        make("Size", [node.input[0]], "size"),
        make("Range", [f"{source}/zero", f"{source}/size", f"{source}/one"], "range"),
        make("Mod", [f"{source}/range", f"{source}/length"], "index"),
        make("Gather", [source, f"{source}/index"], "flat"),
        helper.make_node("Reshape", [f"{source}/flat", f"{source}/shape"], list(node.output)),
    ]


def _rewritten(path: Path, durations: str) -> tuple[bytes, list[str], dict[str, str]]:
    """The model with noise as inputs and durations as an output, and the names of those."""
    import onnx

    try:
        model = onnx.load(str(path))
    except Exception as error:
        raise ScenescapeError(f"{path} is not an ONNX model: {error}") from error
    graph = model.graph
    found = [n.output[0] for n in graph.node if durations in (n.op_type, *n.output)]
    if len(found) != 1:
        raise ScenescapeError(f"{path} does not expose its phoneme durations ({durations})")
    if found[0] not in [output.name for output in graph.output]:
        graph.output.append(onnx.ValueInfoProto(name=found[0]))
    noises: dict[str, str] = {}
    for index in reversed([i for i, n in enumerate(graph.node) if n.op_type in _RANDOM]):
        node, name = graph.node[index], f"noise{len(noises)}"
        noises[name] = _RANDOM[node.op_type]
        graph.input.append(
            onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [_NOISE_LENGTH])
        )
        replacement = _noise_nodes(node, name)
        del graph.node[index]
        for new in reversed(replacement):
            graph.node.insert(index, new)
    return model.SerializeToString(), [graph.output[0].name, found[0]], noises


@cache
def _share_an_arena() -> None:
    """With an arena each, every voice would keep what its own longest sentence needed."""
    import onnxruntime as ort

    arena = ort.OrtAllocatorType.ORT_ARENA_ALLOCATOR
    memory = ort.OrtMemoryInfo("Cpu", arena, 0, ort.OrtMemType.DEFAULT)
    ort.create_and_register_allocator(memory, ort.OrtArenaCfg(0, -1, -1, -1))


class SeededGraph:
    """A model whose random nodes read noise that we supply: ONNX Runtime cannot seed a call."""

    def __init__(self, path: Path, durations: str) -> None:
        """`durations` is the name of the tensor that holds them, or the type of its node."""
        import onnxruntime

        model, self._outputs, self._noises = _rewritten(path, durations)
        self.size = 2 * len(model)
        """About the memory that it takes, in bytes."""
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = settings.inter_op_num_threads = 1
        settings.log_severity_level = 3
        # Sentences differ in length, so remembered allocation plans would only pile up.
        settings.enable_mem_pattern = False
        _share_an_arena()
        settings.add_session_config_entry("session.use_env_allocators", "1")
        self._session = onnxruntime.InferenceSession(
            model, settings, providers=["CPUExecutionProvider"]
        )
        # The session keeps a second copy of the model, only to try another provider with.
        self._session.disable_fallback()
        self._session._model_bytes = None

    def run(self, inputs: dict[str, Array], seed: int) -> tuple[Array, Array]:
        """The audio, and the frames that each input token lasts."""
        rng = np.random.default_rng(seed)
        noise = {
            name: (rng.standard_normal if kind == "normal" else rng.random)(
                _NOISE_LENGTH, dtype=np.float32
            )
            for name, kind in self._noises.items()
        }
        audio, frames = self._session.run(self._outputs, inputs | noise)
        return audio.ravel(), frames.ravel().astype(np.int64)
