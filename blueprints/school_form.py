"""The school's name, houses and time zone: asked at first run, and changed in the admin area."""

from functools import cache
from zoneinfo import available_timezones

from sqlalchemy.orm import Session
from wtforms import BooleanField, FieldList, SelectField, StringField
from wtforms.validators import DataRequired, Length

from blueprints.forms import Form, tidied
from models import houses, school
from models.house_changes import set_houses


@cache
def _time_zones() -> list[str]:
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return ["UTC", *sorted(places)]


class SchoolForm(Form):
    name = StringField(
        "School's name",
        [DataRequired("Type the school's name."), Length(max=school.LONGEST_NAME)],
        filters=[tidied],
    )
    time_zone = SelectField("Time zone", choices=lambda: {zone: zone for zone in _time_zones()})
    house_names = FieldList(
        StringField("House", [Length(max=houses.LONGEST_NAME)], filters=[tidied]),
        min_entries=len(houses.BANNERS),
        max_entries=len(houses.BANNERS),
    )
    signup_is_open = BooleanField("Pupils may sign themselves up")

    @classmethod
    def as_stored(cls) -> "SchoolForm":
        """What was posted, if anything was; otherwise the school as it is."""
        names = {house.id: house.name for house in houses.all_houses()}
        stored = [names.get(banner, "") for banner in houses.BANNERS]
        return cls(obj=school.the_school(), house_names=stored)

    def save(self, session: Session) -> None:
        school.change_school(
            session,
            name=self.name.data,
            time_zone=self.time_zone.data,
            signup_is_open=self.signup_is_open.data,
        )
        named = zip(houses.BANNERS, self.house_names.data, strict=True)
        set_houses(session, {banner: name for banner, name in named if name})
