"""A character's portrait. What is kept is drawn afresh, so nothing else in the file survives."""

from dataclasses import dataclass
from io import BytesIO

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from campaign.errors import Invalid
from campaign.models import Character, Member, Portrait
from campaign.permissions import owner_or_gm
from campaign.writes import service

MEDIA_TYPE = "image/webp"
SIDE = 384
MOST_MEGABYTES = 15
MOST_MEGAPIXELS = 50
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def redraw(upload: UploadedFile | None) -> bytes:
    """A square from the top of the picture, where the face usually is."""
    limits = {"size": MOST_MEGABYTES, "pixels": MOST_MEGAPIXELS}
    message = _("Choose a JPEG, PNG, WebP or GIF of up to %(size)d MB and %(pixels)d megapixels.")
    refusal = Invalid(message % limits, "file")
    if upload is None or (upload.size or 0) > MOST_MEGABYTES * 2**20:
        raise refusal
    try:
        picture = Image.open(upload, formats=_FORMATS)
        if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
            raise refusal
        picture.draft("RGB", (SIDE, SIDE))  # a JPEG is then decoded at a fraction of its size
        upright = ImageOps.exif_transpose(picture).convert("RGBA")
        square = ImageOps.fit(upright, (SIDE, SIDE), centering=(0.5, 0.15))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise refusal from error
    square.info.clear()
    square.save(kept := BytesIO(), "WEBP")
    return kept.getvalue()


@dataclass(frozen=True)
class SetPortrait:
    image: bytes | None  # from `redraw`; none removes the portrait


@service(owner_or_gm)
def set_portrait(actor: Member, character: Character, action: SetPortrait) -> Character:
    Portrait.objects.filter(character=character).delete()
    if action.image:
        Portrait.objects.create(character=character, image=action.image)
    return character


def portrait_of(character: Character) -> bytes | None:
    image = Portrait.objects.filter(character=character).values_list("image", flat=True).first()
    return bytes(image) if image else None
