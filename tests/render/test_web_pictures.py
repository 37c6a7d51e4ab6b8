"""What phones, scanners and screenshots make: whatever passes `check` is published as it looks."""

import io
import re
import shutil
import struct
import zlib
from random import Random

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from site_builder.ledger import colour_profiles, pictures
from site_builder.ledger.picture_structure import looks_whole
from site_builder.ledger.records.photos import picture_fault
from site_builder.render import web_pictures
from tests.support import REPOSITORY, game

RED, GREY, WHITE = (200, 40, 40), (128, 128, 128), (255, 255, 255)
SIZE = (60, 40)


def saved(image, kind, **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def plain(mode="RGB", colour=RED, size=SIZE):
    return Image.new(mode, size, colour)


def frames(kind):
    return saved(plain(), kind, save_all=True, append_images=[plain(colour="blue")])


def with_long_history():
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", "edited " * 300_000, zip=True)
    return saved(plain(), "PNG", pnginfo=text)


def exif(*entries):
    """Each entry is a tag, a type, a count and four bytes."""
    table = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + table + bytes(4)


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_FOR_BLUE = SRGB.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
TURNED = (0x0112, 3, 1, b"\6")
LOOKS = {
    "progressive": (saved(plain(), "JPEG", progressive=True), RED),
    "portrait with a depth map": (frames("MPO"), RED),
    "motion photo": (saved(plain(), "JPEG") + b"\0\0\0\x18ftypmp42" * 50, RED),
    "CMYK": (saved(plain().convert("CMYK"), "JPEG"), RED),
    "grey": (saved(plain("L", 128), "JPEG"), GREY),
    "16-bit grey": (saved(plain("I;16", 0x8080), "PNG"), GREY),
    "large 16-bit grey": (saved(plain("I;16", 0x8080, (9000, 12)), "PNG"), GREY),
    "black and white": (saved(plain("1", 0), "PNG"), (0, 0, 0)),
    "palette": (saved(plain().quantize(), "PNG"), RED),
    "clear palette": (saved(plain().quantize(), "PNG", transparency=0), WHITE),
    "clear colour": (saved(plain(), "PNG", transparency=RED), WHITE),
    "clear grey": (saved(plain("L", 9), "PNG", transparency=9), WHITE),
    "half-clear black": (saved(plain("LA", (0, 127)), "PNG"), GREY),
    "clear WebP": (saved(plain("RGBA", (*RED, 0)), "WEBP"), WHITE),
    "animated PNG": (frames("PNG"), RED),
    "animated WebP": (frames("WEBP"), RED),
    "long editing history": (with_long_history(), RED),
    "one pixel tall": (saved(plain(size=(40_000, 1)), "JPEG"), RED),
    **{
        f"{kind} with a profile": (saved(plain(), kind, icc_profile=RED_FOR_BLUE), RED[::-1])
        for kind in ("JPEG", "PNG", "WEBP")
    },
    "profile and alpha": (saved(plain("RGBA"), "PNG", icc_profile=RED_FOR_BLUE), RED[::-1]),
    "broken profile": (saved(plain(), "JPEG", icc_profile=SRGB[:150]), RED),
    "profile for other channels": (saved(plain("L", 128), "JPEG", icc_profile=SRGB), GREY),
}


@pytest.fixture
def published(tmp_path):
    def publish(content, make=web_pictures.photo):
        (tmp_path / "p").write_bytes(content)
        assert picture_fault(tmp_path / "p", tmp_path) == ""
        assert looks_whole(tmp_path / "p")
        return Image.open(io.BytesIO(make(tmp_path / "p")))

    return publish


@pytest.mark.parametrize("kind", LOOKS)
def test_a_photo_keeps_its_look(published, kind):
    content, colour = LOOKS[kind]
    photo = published(content)
    assert photo.getpixel((0, 0)) == pytest.approx(colour, abs=8)
    assert not photo.info.keys() & {"exif", "icc_profile", "xmp", "comment"}


def test_a_background_is_read_as_a_photo_is_but_stays_transparent(published):
    content = saved(plain("RGBA", (*RED, 99)), "PNG", icc_profile=RED_FOR_BLUE, exif=exif(TURNED))
    background = published(content, web_pictures.background)
    assert background.size == SIZE[::-1]
    assert background.getpixel((0, 0)) == pytest.approx((*RED[::-1], 99), abs=5)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("metadata", "size"),
    [
        (exif(TURNED, (0x011A, 2, 3, b"72")), SIZE[::-1]),
        (exif(TURNED, (0x8825, 4, 1, b"\xff\xff")), SIZE[::-1]),
        (exif((0x0112, 3, 1, b"\0")), SIZE),
        (exif((0x0112, 2, 3, b"up")), SIZE),
        (b"Exif\0\0nonsense", SIZE),
    ],
    ids=["text for a number", "lost GPS", "orientation 0", "orientation in words", "no table"],
)
def test_odd_metadata_costs_no_photo(published, kind, metadata, size):
    assert published(saved(plain(), kind, exif=metadata)).size == size


@pytest.mark.parametrize(
    ("orientation", "corner"),
    [*enumerate([(0, 0), (59, 0), (59, 39), (0, 39), (0, 0), (39, 0), (39, 59), (0, 59)], 1)],
)
def test_each_orientation_is_turned_upright(published, orientation, corner):
    image = plain(colour=WHITE)
    image.paste(RED, (0, 0, 20, 20))
    photo = published(saved(image, "PNG", exif=exif((0x0112, 3, 1, bytes([orientation])))))
    assert photo.getpixel(corner) == pytest.approx(RED, abs=12)


def test_a_phones_64_megapixels_are_published(campaign):
    content = saved(plain("L", 128, (9248, 6936)), "JPEG")
    site = campaign({"table.jfif": content, "a": game(photos="table.jfif")}).build()
    with Image.open(site / "photos/a/1.jpg") as photo:
        assert photo.size == (1280, 960)


def test_a_vast_picture_is_refused_by_its_header_alone(tmp_path):
    content = saved(plain(), "PNG")
    header = b"IHDR" + struct.pack(">II", 90_000, 90_000) + content[24:29]
    vast = content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]
    (tmp_path / "p").write_bytes(vast)
    assert "over 65 megapixels" in picture_fault(tmp_path / "p", tmp_path, decode=False)


def test_a_damaged_picture_is_either_refused_or_published(tmp_path):
    dice, path, refused = Random(1), tmp_path / "p", []
    small = [content for content, _ in LOOKS.values() if len(content) < 2000]
    for content in map(bytearray, dice.choices(small, k=200)):
        content[dice.randrange(len(content))] ^= 1 << dice.randrange(8)
        path.write_bytes(content[: dice.choice([None, None, -30])])
        refused.append(bool(picture_fault(path, tmp_path)))
        if not refused[-1]:
            assert web_pictures.photo(path).startswith(b"\xff\xd8")
    assert {*refused} == {True, False}


def test_a_phones_wide_colours_are_kept_but_not_its_own_profile(published):
    ours = colour_profiles.display_p3()
    phones = ours.replace(*(name.encode("utf-16-be") for name in ("Display P3", "Ann's Fone")))
    content = saved(plain(), "JPEG", icc_profile=phones, exif=exif(TURNED))
    photo = published(content)
    assert phones != ours == photo.info["icc_profile"]
    assert (photo.size, "exif" in photo.info) == (SIZE[::-1], False)
    assert photo.getpixel((0, 0)) == pytest.approx(RED, abs=2)
    # Worked out from the matrix between the two spaces.
    in_srgb = published(content, web_pictures.background).getpixel((0, 0))
    assert in_srgb == pytest.approx((218, 0, 26), abs=4)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("JPEG", {"comment": saved(plain(), "JPEG")}),  # As a thumbnail does, this holds an end.
        ("JPEG", {"progressive": True}),
        ("PNG", {}),
        ("WEBP", {}),
        ("WEBP", {"lossless": True}),
        ("WEBP", {"exif": exif(TURNED)}),
    ],
    ids=range(6),
)
def test_a_photo_cut_short_anywhere_is_not_trusted(tmp_path, kind, options):
    content, path = saved(plain(), kind, **options), tmp_path / "p"
    for length in range(len(content) + 1):
        path.write_bytes(content[:length])
        assert looks_whole(path) == (length == len(content))


@pytest.mark.parametrize("options", [{}, {"lossless": True}, {"exif": exif(TURNED)}], ids=range(3))
def test_the_size_of_each_kind_of_webp_is_read(tmp_path, monkeypatch, options):
    (tmp_path / "p").write_bytes(saved(plain(), "WEBP", **options))
    for most, is_within in ((60 * 40, True), (60 * 40 - 1, False)):
        monkeypatch.setattr("site_builder.ledger.limits.WEBP_PIXELS", most)
        assert looks_whole(tmp_path / "p") == is_within


def test_a_photo_is_decoded_only_to_be_published_or_when_it_is_new(campaign, monkeypatch):
    decoded, scaled = [], pictures.scaled
    monkeypatch.setattr(
        pictures, "scaled", lambda path, *a, **k: decoded.append(path.name) or scaled(path, *a, **k)
    )
    files = {"a": game(photos="a.jpg"), "a.jpg": saved(plain(), "JPEG")}
    added = {"b": game("Gold", "D1", photos="b.png"), "b.png": saved(plain(), "PNG")}
    base, head = campaign(files), campaign(files | added)
    assert (head.problems(), decoded) == ([], [])
    assert head.run("review", "--base", base.path).exit_code == 0
    assert decoded == ["b.png"]
    head.build("--workers=1")
    assert decoded == ["b.png", "a.jpg", "b.png"]


def test_damage_that_only_decoding_shows_is_still_a_fault_of_its_record(campaign):
    whole = saved(plain(), "JPEG")
    damaged = bytearray(whole)
    damaged[whole.index(b"\xff\xc4") + 4] = 0x0F  # There is no such Huffman table.
    base = campaign({"a": game(photos="a.jpg"), "a.jpg": whole})
    head = campaign({"a": game(photos="a.jpg"), "a.jpg": bytes(damaged)})
    assert looks_whole(head.path / "results" / "a.jpg")
    for result in (head.run("review", "--base", base.path), head.run("build")):
        assert result.exit_code == 1
        assert re.match(r"results/a.yaml:\d+: error: photos: a.jpg is not a whole", result.stderr)
    assert not (head.path / "site").exists()
    site = head.build("--keep-going")
    assert not (site / "photos").exists()
    assert "a.jpg is not a whole" in (site / "attention" / "index.html").read_text("utf-8")


def located():
    tags = Image.Exif()
    tags[0x0112], tags.get_ifd(0x8825)[2] = 6, (49.0, 20.0, 0.0)
    return tags


def with_text_after_its_pixels():
    chunk, png = b"tEXtAuthor\0Ann", saved(plain(), "PNG")
    whole_chunk = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:-12] + whole_chunk + png[-12:]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_that_is_kept_loses_its_metadata_and_nothing_else(tmp_path, kind):
    (path := tmp_path / "p").write_bytes(bare := saved(plain(), kind, icc_profile=SRGB))
    assert pictures.without_metadata(path) == bare
    path.write_bytes(saved(plain(), kind, exif=located()))
    assert pictures.has_location(path)
    with Image.open(io.BytesIO(pictures.without_metadata(path))) as kept:
        assert (kept.format, kept.size, dict(kept.getexif())) == (kind, SIZE[::-1], {})
        assert kept.getpixel((0, 0)) == pytest.approx(RED, abs=3)


def test_a_missions_png_is_published_without_metadata_or_not_at_all(campaign):
    folder = campaign()
    mission = folder.path / "missions" / "hells-highway"
    shutil.copytree(REPOSITORY / "missions" / "hells-highway", mission)
    settings = mission / "mission.yaml"
    settings.write_bytes(settings.read_bytes().replace(b"table.svg", b"table.png"))
    (mission / "table.png").write_bytes(with_text_after_its_pixels())
    published = (folder.build() / "missions" / "hells-highway" / "table.png").read_bytes()
    assert published.startswith(b"\x89PNG")
    assert b"Author" not in published
    (mission / "table.png").write_bytes(published[:60])
    (problem,) = folder.problems()
    assert "warning: table.png is not a whole" in problem


@pytest.mark.parametrize("file", ["results/a.jpg", "theme/logo.jpg", "sectors/isle/picture.jpg"])
def test_a_review_tells_of_a_location_in_any_picture(campaign, file):
    base, head = campaign(), campaign()
    (head.path / file).parent.mkdir(parents=True, exist_ok=True)
    (head.path / file).write_bytes(saved(plain(), "JPEG", exif=located()))
    assert f"GPS location in it:** {file}" in head.run("review", "--base", base.path).stdout
