"""What schools call each column."""

import re
from enum import StrEnum

from school.rosters.rows import Row
from school.rosters.text import fold


class Column(StrEnum):
    SCHOOL_ID = "school_id"
    GIVEN_NAME = "given_name"
    FAMILY_NAME = "family_name"
    FULL_NAME = "full_name"
    EMAIL = "email"
    HOUSE = "house"
    YEAR = "year"
    CLASS = "class"
    USERNAME = "username"
    ROLE = "role"
    STATUS = "status"


HEADER_WITHIN = 50  # rows from the top
NAME_COLUMNS = frozenset({Column.GIVEN_NAME, Column.FAMILY_NAME, Column.FULL_NAME})

# Best first. Only a whole heading matches, which keeps out "Contact email" and "School SIS ID".
_HEADINGS = {
    Column.SCHOOL_ID: """
        sourcedid stkey arborstudentid arborid studentid pupilid learnerid sisid sisuserid adno
        admissionnumber admissionno admno studentnumber studentno pupilnumber pupilno studentcode
        studentkey id idnumber idno localid userid upn uniquepupilnumber identifier""",
    Column.GIVEN_NAME: """
        firstname givenname forename firstnames givennames forenames legalfirstname legalforename
        legalgivenname christianname first given fname preferredfirstname preferredforename
        preferredgivenname preferredname prefname chosenname knownas
        prenom vorname nombre voornaam""",
    Column.FAMILY_NAME: """
        lastname familyname surname legallastname legalsurname legalfamilyname last lname
        secondname preferredlastname preferredsurname preferredfamilyname
        nomdefamille nachname familienname apellidos apellido achternaam""",
    Column.FULL_NAME: """
        fullname name names student pupil learner child students pupils learners children
        displayname legalname legalfullname nameofstudent nameofpupil nameofchild surnameforename
        forenamesurname lastfirst firstlast lastnamefirstname firstnamelastname firstandlastname
        nom nomcomplet nombrecompleto naam""",
    Column.EMAIL: """
        studentemail pupilemail studentemailaddress pupilemailaddress email emailaddress
        primaryemail primaryemailaddress emails emailaddresses mail schoolemail schoolemailaddress
        userprincipalname""",
    Column.HOUSE: "house housename housegroup houses schoolhouse sportshouse sporthouse houseteam",
    Column.YEAR: """
        yeargroup yearlevel gradelevel grade grades ncyear yearnc curriculumyear year yr yeargroups
        yrlevel yrgroup schoolyear""",
    Column.CLASS: """
        registrationform registrationgroup reggroup regform reg formgroup homegroup tutorgroup
        homeroom formclass rollclass rollgroup class classname form classgroup classcode
        registration classe klasse clase klas section group""",
    Column.USERNAME: "username login loginname loginid logon logonname samaccountname",
    Column.ROLE: "role roles usertype userrole accounttype persontype",
    Column.STATUS: """
        status enrolmentstatus enrollmentstatus enrollstatus accountstatus active isactive enabled
        enableduser accountenabled enrolled onroll suspended archived left leaver""",
}
_MEANINGS = {
    heading: (column, rank)
    for column, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}
# "[Required]", "(s)", "this academic year". Other notes, such as "(parent)", change the meaning.
_NOTE = re.compile(
    r"[\[(] *(?:required|optional|read only|upload only|e?s|student|pupil|if any|if known"
    r"|(?:sur|last ?|first ?|fore)(?:name)?,? +\w+(?: name)?) *[\])]|this academic year",
    re.IGNORECASE,
)
_OWNER = re.compile(r"^(?:student|pupil|learner|child|current)s?")
_LONGEST_HEADING = 80


def meaning(heading: str) -> tuple[Column, float] | None:
    """The column, and how far down the list of its names this one is."""
    if len(heading) > _LONGEST_HEADING:
        return None
    key = fold(_NOTE.sub("", heading))
    if key in _MEANINGS:
        return _MEANINGS[key]
    # "Student's surname" loses its s, and "Student surname" keeps it.
    owner = _OWNER.match(key)
    for start in (owner.end(), owner.end() - 1) if owner else ():
        if found := _MEANINGS.get(key[start:]):
            return found[0], found[1] - 0.5  # "Pupil surname" is surer than "Surname"
    return None


def find_header(rows: list[Row]) -> tuple[int | None, int]:
    """The index of the row that names most columns, and how many it names."""
    best, most = None, 0
    for index, row in enumerate(rows[:HEADER_WITHIN]):
        filled = [cell for cell in row.cells if cell.strip()]
        columns = {found[0] for found in map(meaning, filled) if found}
        # One word is weak evidence: "Child" is a surname too, and "student" is a role.
        is_likely = len(columns) > 1 or (
            bool(columns & {*NAME_COLUMNS, Column.EMAIL}) and _starts_a_block(rows, index)
        )
        if is_likely and len(columns) > most:
            best, most = index, len(columns)
    return best, most


def _starts_a_block(rows: list[Row], index: int) -> bool:
    if index == 0 or rows[index - 1].line < rows[index].line - 1:
        return True
    above, here = (sum(bool(c.strip()) for c in row.cells) for row in rows[index - 1 : index + 1])
    return above < here or (here == 1 and index < 3)
