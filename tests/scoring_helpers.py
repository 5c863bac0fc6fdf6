"""Running `evaluate`, and standing in for an endpoint."""

import json

from helpers import succeed


def evaluate(dataset, out, *arguments):
    succeed("evaluate", f"dataset={getattr(dataset, 'path', dataset)}", f"out={out}", *arguments)
    return json.loads((out / "scores.json").read_text())


def predict(path, replies):
    lines = [json.dumps({"id": name, "prediction": text}) for name, text in replies]
    path.write_text("\r\n".join(lines), encoding="utf-8-sig")
    return f"predictions={path}"


def completion(text, **choice):
    message = {"role": "assistant", "content": text}
    return json.dumps({"choices": [{"message": message, **choice}]}).encode()


def body_of(request):
    return json.loads(request.rfile.read(int(request.headers["Content-Length"])))
