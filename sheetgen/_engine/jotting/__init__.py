"""Reading a line as a judge jots it, into the plain lines that it means.

`text` marks the names and cuts the line into segments. `reader` matches each segment against the
forms that `forms/` and the games declare, which build acts. Each act is then written as plain
lines, against the state that the acts before it have left. `readings` keeps the results.
"""
