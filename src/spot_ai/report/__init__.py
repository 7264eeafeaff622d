"""A review as Markdown, JSON, SARIF or text, and the archive."""
