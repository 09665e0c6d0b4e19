"""Characters and the stash as they were, so that changes to them can be undone."""

import pickle

from sheetgen._model.holder import Holder


class Backups(dict[Holder, bytes]):
    """A holder is put back in place, since the history and the roster refer to that object."""

    def keep(self, holder: Holder) -> None:
        if holder not in self:
            # Pickling is several times quicker than a deep copy, and takes less room.
            self[holder] = pickle.dumps((holder.__dict__, holder.model_fields_set))

    def absorb(self, later: "Backups") -> None:
        self.update(later | self)

    def restore(self) -> None:
        for holder, kept in self.items():
            values, holder.__pydantic_fields_set__ = pickle.loads(kept)
            holder.__dict__.update(values)
        self.clear()
