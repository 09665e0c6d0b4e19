"""Lines that parse as plain ones, and probably mean something else.

Such a line is never refused: it is read as a jotting, or else keeps its plain effect and warns.
"""

from sheetgen._engine.jotting.misreadings.figures import about_figures
from sheetgen._engine.jotting.misreadings.items import about_items
from sheetgen._engine.jotting.misreadings.misreading import MisreadingCheck
from sheetgen._engine.jotting.misreadings.remarks import about_a_name, about_the_remark

CHECKS = (
    MisreadingCheck(about_items),
    MisreadingCheck(about_figures),
    MisreadingCheck(about_a_name),
    MisreadingCheck(about_the_remark),
)
