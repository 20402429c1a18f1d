"""What the chapters show. The modules that draw need matplotlib; the rest do not."""

from illusory_lib.display.source import show_help, show_source

__all__ = ["show_help", "show_source"]
