"""The table: the party, tonight's log, and what the rules want next."""

import re

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from sheetgen._app import content, forms
from sheetgen._app.log_view import shown_log
from sheetgen._app.screens.lines import save_events
from sheetgen._app.web import campaign, frequent, opened, unlocked
from sheetgen._authoring.starters import verbs_in_force
from sheetgen._engine.belongings import Goods
from sheetgen._engine.replay import next_session
from sheetgen._model.dice import CHAIN, Dice, Roller, fresh_seed
from sheetgen._model.problems import Mistake
from sheetgen._model.prompts import Blank
from sheetgen._views import at_table

screen = Blueprint("table", __name__, url_prefix="/c/<campaign>")
_ROWS_SHOWN = 150


@screen.get("/")
def table() -> str:
    own, seats = campaign(), content.seats()
    stash = Goods(own.state.stash.coins, own.state.stash.belongings())
    return render_template(
        "table.html",
        seats=seats,
        wanted=at_table.wanted(own, seats),
        stash=str(stash) if stash else "",
        session=own.tonight,
        log=shown_log(own.tonight, _ROWS_SHOWN) if own.tonight else None,
        is_over=at_table.is_over(own.tonight),
        coming=next_session(own.state.after),
        history=opened().editor.history,
    )


@screen.get("/taps/<id_>")
@frequent
def taps(id_: str) -> str:
    who = content.character(id_, campaign().party)
    state, seat = campaign().state, at_table.seat(campaign(), who, id_)
    return render_template(
        "dialogs/taps.html",
        seat=seat,
        groups=at_table.taps(state, who),
        wanted=None if seat.is_waiting else at_table.Wanted(seat, state.prompts(who)),
    )


@screen.get("/taps")
@frequent
def party_taps() -> str:
    return render_template("dialogs/taps.html", seat=None, groups=at_table.party_taps())


@screen.get("/verbs")
@frequent
def verbs() -> str:
    name = next((seat.typed for seat in content.seats()), "party")
    return render_template("dialogs/verbs.html", verbs=verbs_in_force(campaign().state), name=name)


@screen.get("/dice")
@unlocked
def dice() -> str:
    return render_template("dialogs/dice.html", chain=[*CHAIN, 100])


@screen.post("/dice")
@unlocked
def roll() -> ResponseReturnValue:
    with forms.blaming("dice"):
        thrown = Dice.parse(forms.line("die") or forms.line("dice"))
    total, faces = thrown.roll(Roller(fresh_seed()))
    return forms.shown(render_template("parts/roll.html", dice=thrown, total=total, faces=faces))


@screen.post("/wanted")
def answer() -> ResponseReturnValue:
    """A prompt's line. A blank that is left empty is rolled, and the log records the number."""
    who = content.character(forms.line("who"), campaign().party)
    title, roller = forms.line("title"), Roller(fresh_seed())
    prompt = next((each for each in campaign().state.prompts(who) if each.title == title), None)
    if not prompt:
        raise Mistake("The rules no longer want this.")
    filled = {
        blank.name: forms.line(f"blank-{blank.name}") or _rolled(blank, roller)
        for blank in prompt.blanks
    }
    if empty := [name for name, typed in filled.items() if not typed]:
        # What goes here may depend on the roll, so the judge is shown that first.
        values = {f"blank-{name}": typed for name, typed in filled.items() if typed}
        raise forms.WrongValues({f"blank-{empty[0]}": "Fill this in."}, values=values)
    words = re.sub(r"\{(\w+)\}", lambda found: filled.get(found[1], found[0]), prompt.line)
    with forms.blaming(""):
        return save_events(f"{campaign().state.roster.typed_name(who)}: {words}", is_quoted=True)


def _rolled(blank: Blank, roller: Roller) -> str:
    if not blank.die:
        return ""
    face = roller.die(blank.die)
    return blank.choices[(face - 1) % len(blank.choices)] if blank.choices else str(face)


@screen.post("/undo")
def undo() -> ResponseReturnValue:
    editor = opened().editor
    if request.form.get("way") == "redo":
        return forms.done(url_for(".table"), f"Redone: {editor.redo().what}")
    return forms.done(url_for(".table"), f"Undone: {editor.undo().what}")
