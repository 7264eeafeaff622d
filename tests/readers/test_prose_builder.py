from spot_ai.readers.targets import read_pasted


def test_accents_stored_apart_read_as_one_letter():
    [block] = read_pasted("A re\u0301sume\u0301 we delve into.", "text").prose
    assert (block.text, block.words) == ("A résumé we delve into.", 5)
    assert block.source.text[slice(*block.source_range(12, 17))] == "delve"
