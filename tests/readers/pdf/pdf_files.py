"""PDF files, written from lines of text and their places."""

from pathlib import Path

_FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "code": "Courier"}
PITCH = 12


def line(text, y, x=72, size=10, font="plain", direction="1 0 0 1"):
    """`y` is measured down the page."""
    escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
    return f"BT /{font} {size} Tf {direction} {x} {792 - y} Tm ({escaped}) Tj ET\n"


def lines(text, y=120, pitch=PITCH, **options):
    return "".join(line(row, y + index * pitch, **options) for index, row in enumerate(text.split("\n")) if row)


def write_pdf(name, *pages, trailer=""):
    fonts = "".join(
        f"/{name} << /Type /Font /Subtype /Type1 /BaseFont /{font} /Encoding /WinAnsiEncoding >> "
        for name, font in _FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    for content in pages:
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << {fonts}>> >> "
            f"/Contents {len(objects) + 2} 0 R >>",
            f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        ]
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    ending = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}\n%%EOF\n"
    Path(name).write_bytes((body + table + ending).encode("cp1252"))
    return name
