"""A file to a Document: one module or package a format, imported on demand."""
