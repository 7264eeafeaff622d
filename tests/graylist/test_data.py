import pytest
import yaml

from spot_ai.graylist.data import read_data
from spot_ai.host.folders import shipped


@pytest.mark.parametrize("path", sorted(shipped("graylist").rglob("*.yaml")), ids=lambda path: path.name)
def test_it_reads_what_the_library_reads(path):
    assert read_data(path) == yaml.load(path.read_bytes(), Loader=yaml.CBaseLoader)
