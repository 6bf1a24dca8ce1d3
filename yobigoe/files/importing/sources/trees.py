from typing import IO, Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import iterparse
from django.utils.translation import gettext as _

from yobigoe.files.importing import limits
from yobigoe.files.importing.faults import Unreadable


def parse_xml(source: IO[Any]) -> Element:
    """Refuses entities, and stops as soon as the nesting is too deep."""
    depth = 0
    try:
        for event, element in iterparse(source, ("start", "end")):
            depth += 1 if event == "start" else -1
            limits.NESTING.check(depth)
            root: Element = element  # the last to end
    except (ParseError, LookupError, ValueError) as error:
        raise Unreadable(_("The XML cannot be read: %(cause)s") % {"cause": error}) from error
    return root
