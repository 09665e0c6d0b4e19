"""A campaign that is over each limit."""

import io

import campaigns
from PIL import Image


def picture(size):
    data = io.BytesIO()
    Image.new("1", size).save(data, "PNG")
    return data.getvalue()


def events(line):
    return f"```events\n{line}\n```\n"


_ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)
)
_LOOPS = "{% set r = range(999)|list %}" + "{% for a in r %}" * 4 + "{% endfor %}" * 4
OVERSIZED = {
    "file size": ("sessions/2.md", lambda: "word " * 1_000_001, "over 5 MB"),
    "nesting": ("party/x.yaml", lambda: "gear: " + "[" * 100_000, "nested over 30"),
    "aliases": ("party/x.yaml", lambda: _ALIASES, "200,000 values"),
    "digits": ("sessions/2.md", lambda: events("Bess: xp " + "9" * 1500), "9 digits"),
    "line length": (
        "sessions/2.md",
        lambda: events("Bess: note " + "a, " * 99_000),
        "2,000 letters",
    ),
    "days of rest": ("sessions/2.md", lambda: events("party: rest 999999999 days"), "1,000 days"),
    "dice": ("sessions/2.md", lambda: events("Bess: gain Maul (damage 99999d6)"), "1,000 dice"),
    "image size": ("sessions/2.md", lambda: "![[big.png]]", '"big.png" is over 40 megapixels'),
    "template loops": ("templates/party.html", lambda: _LOOPS, "loops too many times"),
}


def oversized(root, name):
    """Writes it, and returns the file to blame and part of the message."""
    file, text, message = OVERSIZED[name]
    campaigns.write(root, 1, 4)
    (root / file).parent.mkdir(exist_ok=True)
    (root / file).write_text(text())
    if name == "image size":
        (root / "big.png").write_bytes(picture((9000, 9000)))
    return file, message
