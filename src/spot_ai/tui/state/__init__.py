"""What the panes show, worked out without Textual."""
