"""empty-profundity: the residue test."""

from collections.abc import Iterator

from spot_ai.model.finding import Instance
from spot_ai.prose.quotations import quotations
from spot_ai.prose.sentences import sentences
from spot_ai.substance.fault import Fault
from spot_ai.substance.particulars import has_particulars
from spot_ai.substance.reading import Reading
from spot_ai.substance.residue import residues


def hollow_claims(reading: Reading) -> Iterator[Fault]:
    for block in reading.document.body:
        for span, residue in zip(sentences(block.text), residues(block.text), strict=True):
            if len(residue.styling) >= 2 and residue.size >= 5 * len(residue.content):
                sentence = Instance(block, *span)
                if not has_particulars(sentence.text) and not quotations(sentence.text):
                    message = "With the styling stripped, no claim is left."
                    yield Fault(
                        (sentence,), message, "A quantity, named thing or mechanism.", details=residue.details()
                    )
