import pytest

from site_builder.render.text.titles import Title, fitted_title


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Caen", Title(["Caen"], 50, 50)),
        ("The long road north", Title(["The long", "road north"], 20, 20)),
        ("Unbreakable" * 2, Title(["Unbreakable" * 2], 9, 9)),
        ("関ヶ原の戦いとその後", Title(["関ヶ原の戦", "いとその後"], 23, 30)),
        ("पानीपत की लड़ाई", Title(["पानीपत", "की लड़ाई"], 23, 30)),
        ("", Title([""], 50, 50)),
    ],
)
def test_a_title_is_as_large_as_fits_and_tall_scripts_get_more_room(title, expected):
    assert fitted_title(title, 50, (200, 60), len) == expected
