"""One campaign's build: its pages as PDF or HTML, the print pack, the state and `updated/`."""

from importlib import import_module
from pathlib import Path

from sheetgen._model.problems import errors_in
from sheetgen._model.words import counted, listing
from sheetgen._pipeline import fingerprints, pages
from sheetgen._pipeline.campaign import play
from sheetgen._pipeline.checking import conclude
from sheetgen._pipeline.outputs import Shelf, digest
from sheetgen._pipeline.proofs import flaws_in, joined
from sheetgen._pipeline.state import as_json, state_of
from sheetgen._pipeline.updated import updated_files
from sheetgen._render.pdf.job import Job, Proof
from sheetgen._render.pdf.press import Press, Progress

_BINDING = "sheetgen._render.pdf.binding"


class Edition:
    def __init__(
        self, root: Path, after: float | None, paper: str | None, format_: str, anyway: bool
    ) -> None:
        self.campaign = play(root, after, trace=True, anyway=anyway)
        skipped = len(errors_in(self.campaign.problems))
        self.studio = pages.studio_for(self.campaign, paper, "pdf" if format_ == "pdf" else "html")
        self.pages = pages.compose(self.campaign, self.studio)
        conclude(self.campaign, skipped)

    def files(
        self, press: Press, shelf: Shelf, program: str, progress: Progress | None
    ) -> tuple[dict[str, bytes], dict[str, str]]:
        """Every output, and a mark of what each PDF was made from."""
        made, marks = (
            self._pdfs(press, shelf, program, progress)
            if self.studio.medium == "pdf"
            else (self._htmls(), {})
        )
        made["state.json"] = as_json(state_of(self.campaign)).encode()
        return made | {
            f"updated/{name}": data for name, data in updated_files(self.campaign).items()
        }, marks

    def _pdfs(
        self, press: Press, shelf: Shelf, program: str, progress: Progress | None
    ) -> tuple[dict[str, bytes], dict[str, str]]:
        studio, earlier = self.studio, shelf.notes.get("jobs", {})
        setting = program + fingerprints.of_templates(studio.root)
        made, marks, jobs = {}, {}, list[tuple[str, Job]]()
        for page in self.pages:
            name = f"{page.name}.pdf"
            marks[name] = digest(
                f"{setting} {studio.styles(page.style)} {page.html}".encode(errors="replace")
            )
            if earlier.get(name) == marks[name] and (pdf := shelf.intact(name)):
                made[name] = pdf
            else:
                own = (
                    studio.card_jobs(page.cards)
                    if page.cards
                    else [studio.job(page.html, page.style)]
                )
                jobs += [(name, job) for job in own]
        proofs = press.run(
            [job for _, job in jobs], progress, meanwhile=lambda: import_module(_BINDING)
        )
        from sheetgen._render.pdf.binding import Part, bind

        parts: dict[str, list[Proof]] = {}
        for (name, _), proof in zip(jobs, proofs, strict=True):
            parts.setdefault(name, []).append(proof)
        for name, own_proofs in parts.items():
            made[name] = joined(own_proofs)
            if flaws := list(flaws_in(name, own_proofs, studio)):
                self.campaign.problems += [
                    each for each in flaws if each not in self.campaign.problems
                ]
                del marks[name]  # so that the next build says it again
        packed = [
            Part(made[f"{page.name}.pdf"], page.bookmark, bool(page.cards))
            for page in self.pages
            if page.bookmark
        ]
        masthead = self.campaign.masthead
        pack = bind(f"{masthead.name}, {masthead.moment}", packed, fresh_leaves=True)
        return {"print-pack.pdf": pack} | {
            f"{page.name}.pdf": made[f"{page.name}.pdf"] for page in self.pages
        }, marks

    def _htmls(self) -> dict[str, bytes]:
        made = {
            f"{page.name}.html": self.studio.standalone(page.html, page.style)
            for page in self.pages
        }
        packed = [(page.html, page.style) for page in self.pages if page.bookmark]
        return {"print-pack.html": self.studio.pack(self.campaign.masthead.name, packed)} | made

    def advice(self) -> list[str]:
        campaign, game = self.campaign, self.campaign.game
        if not campaign.party:
            return ["Nobody is in play yet. Add characters with `sheetgen new character`."]
        if not game.sittings:
            return [f"{counted(len(campaign.party), 'character')} to print."]
        last, before = game.sittings[-1], campaign.replay.before_last
        changed = [
            who.called
            for who in campaign.party
            if last.rule_changes
            or who not in before
            or before[who].model_dump() != who.model_dump()
        ]
        everyone = len(changed) == len(campaign.party) > 1
        said = (
            f"Changed in session {last.session.number}: "
            f"{'every sheet' if everyone else listing(changed) or 'no sheet'}."
        )
        return [
            said,
            *["The house rules changed, so print that handout too."] * bool(last.rule_changes),
        ]
