"""`python -m benchmark.peers MODULE.FUNCTION ARGUMENTS.json LAUNCHED` prints what the function returns."""

import importlib
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path

module, function = sys.argv[1].split(".")
arguments = json.loads(Path(sys.argv[2]).read_text(encoding="utf-8"))
with redirect_stdout(sys.stderr):
    result = getattr(importlib.import_module(f".{module}", __package__), function)(**arguments)
if "ready" in result:
    result["start-up seconds"] = result.pop("ready") - float(sys.argv[3])
print(json.dumps(result))
