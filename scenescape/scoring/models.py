"""The models that can be asked: each is a function from a request to its reply."""

from collections.abc import Callable

from scenescape.common.errors import ScenescapeError, unknown, with_place
from scenescape.common.plugins import is_import_path, load_object
from scenescape.common.streams import pick, stream
from scenescape.scoring.request import ModelOptions, Request

Responder = Callable[[Request], str]
BASELINES: dict[str, Responder] = {
    "oracle": lambda request: request.right,
    "random": lambda request: pick(stream("guess", request.id), request.guesses),
}
"""They do not listen."""
CLIENTS = {
    "openai": "scenescape.scoring.endpoint:connect",
    "cascade": "scenescape.scoring.cascade:assemble",
}


def open_model(options: ModelOptions) -> Responder:
    kind = options.kind or ""
    if kind in BASELINES:
        return BASELINES[kind]
    if kind in CLIENTS:
        return load_object(CLIENTS[kind])(options)
    if not is_import_path(kind):
        raise unknown("model", kind, [*CLIENTS, *BASELINES, "module:function"])
    if not callable(function := load_object(kind)):
        raise ScenescapeError(f"model={kind} is not a function")

    def ask(request: Request) -> str:
        with request.audio() as path:
            try:
                reply = function(request.prompt, path)
            except Exception as error:
                raise ScenescapeError(with_place(error)) from error
        if not isinstance(reply, str):
            raise ScenescapeError(f"{kind} returned {type(reply).__name__}, not text")
        return reply

    return ask
