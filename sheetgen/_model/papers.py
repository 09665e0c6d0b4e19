"""The paper that pages can be printed on."""

#: Width and height in millimetres.
PAPERS = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}
