"""The models that can be asked. Each is a function from requests to their replies."""

import inspect
from collections.abc import Sequence
from contextlib import ExitStack, suppress

from scenescape.asking.request import ModelOptions, Request, Responder, one_at_a_time
from scenescape.common.errors import ScenescapeError, excerpt, unknown, with_place
from scenescape.common.plugins import is_import_path, load_object
from scenescape.common.streams import pick, stream

BASELINES: dict[str, Responder] = {
    "oracle": one_at_a_time(lambda request: request.right),
    "random": one_at_a_time(lambda request: pick(stream("guess", request.id), request.guesses)),
}
"""They do not listen."""
CLIENTS = {
    "openai": "scenescape.asking.endpoint:connect",
    "hf": "scenescape.asking.local_model:load",
    "cascade": "scenescape.asking.cascade:assemble",
}


def _users_function(kind: str, options: ModelOptions) -> Responder:
    """With `batch_size` it takes a list of prompts and one of files, and returns a list."""
    if not callable(function := load_object(kind)):
        raise ScenescapeError(f"model={kind} is not a function")
    try:
        with suppress(ValueError):  # A built-in function may have no signature.
            inspect.signature(function).bind("prompt", "audio")
    except TypeError:
        raise ScenescapeError(f"model={kind} must take two arguments: (prompt, audio)") from None

    def ask(requests: Sequence[Request]) -> list[str]:
        prompts = ["\n\n".join(filter(None, [options.system, r.prompt])) for r in requests]
        with ExitStack() as stack:
            paths = [stack.enter_context(request.audio()) for request in requests]
            try:
                replies = (
                    function(prompts, paths)
                    if options.batch_size
                    else [function(prompts[0], paths[0])]
                )
            except Exception as error:
                raise ScenescapeError(with_place(error)) from error
        if not isinstance(replies, list | tuple) or len(replies) != len(requests):
            raise ScenescapeError(
                f"{kind} returned {excerpt(replies)}, not a list of {len(requests)} texts"
            )
        for reply in replies:
            if not isinstance(reply, str):
                raise ScenescapeError(f"{kind} returned {type(reply).__name__}, not text")
        return list(replies)

    return ask


def open_model(options: ModelOptions) -> Responder:
    kind = options.kind or ""
    if options.batch_size and kind in ("openai", "cascade"):
        raise ScenescapeError(f"model={kind} takes no batches: leave out model.batch_size")
    if kind in BASELINES:
        return BASELINES[kind]
    if kind in CLIENTS:
        return load_object(CLIENTS[kind])(options)
    if not is_import_path(kind):
        raise unknown("model", kind, [*CLIENTS, *BASELINES, "module:function"])
    return _users_function(kind, options)
