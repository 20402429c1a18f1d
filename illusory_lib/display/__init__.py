"""What the chapters show. Only `display.figures` needs matplotlib."""

from illusory_lib.display.source import show_source

__all__ = ["show_source"]
