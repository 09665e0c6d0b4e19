from sheetgen._cli import main

main(prog_name="sheetgen")
