"""The workbench: the only package that imports Textual."""
