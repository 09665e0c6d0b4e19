"""Words with their figures made alike, so that a search of one serves for the others."""

#: Some patterns tell 0, 1 and 2 apart, but none tells 2 from a higher digit.
_HIGHER_DIGITS = bytes.maketrans(b"3456789", b"2222222")


def shape_of(words: str) -> str:
    # `str.translate` is far slower once the words hold a name's mark.
    shape = words.encode(errors="surrogatepass").translate(_HIGHER_DIGITS)
    return shape.decode(errors="surrogatepass")
