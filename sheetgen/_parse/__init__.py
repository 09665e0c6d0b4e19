"""Files and lines in, typed values and problems out."""
