"""Run by Hatch as it builds a wheel, to put the compiled templates in."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompiledTemplates(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from site_builder.render.compiling import compiled_templates

        self._folder = TemporaryDirectory()
        for place, source in compiled_templates().items():
            file = Path(self._folder.name, Path(place).name)
            file.write_bytes(source)
            build_data["force_include"][str(file)] = place

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
