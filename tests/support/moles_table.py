from games.moles.commands import Answer, Swing
from games.moles.game import Moles
from games.moles.settings import Kind
from tests.support.table import Table


def only(kind):
    """Settings under which every mole is of one kind."""
    return {f"{each.value}_share": 100 * (each.value == kind) for each in Kind}


def work_out(question):
    left, sign, right = question.split()
    left, right = int(left), int(right)
    return {"+": left + right, "−": left - right, "×": left * right}[sign]


class MolesTable(Table):
    game_type = Moles

    @classmethod
    def of(cls, kind=None, **settings):
        """At the moment that the first mole pops up."""
        table = cls(hosted=False, **(only(kind) if kind else {}), **settings)
        table.arrive()
        table.wait(3)
        return table

    @property
    def score(self):
        return self.summary()["score"]

    @property
    def seconds_left(self):
        return self.summary()["seconds_left"]

    @property
    def moles(self):
        """The newest last."""
        order = self.state.every_mole_id
        return sorted(self.summary()["moles"], key=lambda mole: order.index(mole["mole_id"]))

    def next_mole(self, kind=None):
        known = [mole["mole_id"] for mole in self.moles]
        while not self.moles or self.moles[-1]["mole_id"] in known:
            self.wait_for_deadline()
        if kind:
            self.state.moles[-1].kind = Kind(kind)
        return self.moles[-1]

    def swing(self, mole):
        self.do(1, Swing(mole["hole"], mole.get("mole_id")))

    def answer(self, value):
        self.do(1, Answer(value))
