"""The rubric, the prose self-check and Slop Score."""
