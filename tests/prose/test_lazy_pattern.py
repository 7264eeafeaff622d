import re

import pytest

from spot_ai.prose.lazy_pattern import LazyPattern


def test_nothing_is_compiled_before_the_first_use():
    pattern = LazyPattern("(")
    with pytest.raises(re.error):
        pattern.search("text")


def test_flags_and_bounds_reach_the_expression():
    assert LazyPattern("[a-z]+", re.IGNORECASE).findall("One Two Three", 4, 10) == ["Two", "Th"]
