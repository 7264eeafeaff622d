"""Running text as every format has it."""

import re

from spot_ai.readers.prose_builder import ProseBuilder

_ADDRESS = re.compile(
    r"""(?<!\w)(?:(?:https?|ftp)://|www\.(?=\w)|doi:\s?(?=10\.)|(?=10\.\d{4,9}/\w))[^\s<>"“”—\ue000-\uf8ff]++
      | (?<![\w.+-])[\w.+-]++@[\w-]++(?:\.[\w-]++)++""",
    re.VERBOSE,
)
_SIGNS_OF_AN_ADDRESS = ("/", "www.", "@")
_OPENERS = {")": "(", "]": "[", "}": "{"}


def copy_with_urls(prose: ProseBuilder, start: int, end: int) -> None:
    """Copy plain source text, with each bare URL, DOI and e-mail address as an opaque `url` mark."""
    text = prose.source.text[start:end]
    done = 0
    if any(sign in text for sign in _SIGNS_OF_AN_ADDRESS):
        for match in _ADDRESS.finditer(text):
            address = _without_closing_punctuation(match[0])
            prose.copy(start + done, start + match.start())
            done = match.start() + len(address)
            prose.opaque("url", start + match.start(), start + done, address)
    prose.copy(start + done, end)


def _without_closing_punctuation(address: str) -> str:
    """A bracket belongs to the address only if it opens there too."""
    spare = {closer: address.count(closer) - address.count(opener) for closer, opener in _OPENERS.items()}
    end = len(address)
    while (last := address[end - 1]) in ".,;:!?'’*_" or spare.get(last, 0) > 0:
        spare[last] = spare.get(last, 0) - 1
        end -= 1
        if end == 1:
            break
    return address[:end]
