from site_builder.ledger.setup.moved_templates import MOVES
from site_builder.shipped import SHIPPED


def test_every_move_leads_from_a_vacant_path_to_a_shipped_template():
    for old, new in MOVES.items():
        assert not (SHIPPED / "templates" / old).exists()
        assert (SHIPPED / "templates" / new).is_file()


def test_a_template_at_an_old_path_is_told_where_to_go(campaign):
    folder = campaign()
    old, new = (folder.path / "templates/pages" / name for name in ("war.html", "war/index.html"))
    new.parent.mkdir(parents=True)
    old.write_text("<h1>Our own war</h1>")
    for command in ("check", "build"):
        result = folder.run(command)
        assert result.exit_code == 0
        assert result.stderr.startswith("templates/pages/war.html:1: warning: ")
        assert "templates/pages/war/index.html; move it there" in result.stderr
    new.write_text(old.read_text("utf-8"), "utf-8")
    assert "delete this" in folder.run("check").stderr
    old.unlink()
    assert folder.run("check").stderr == ""
    assert "Our own war" in (folder.build() / "war" / "index.html").read_text("utf-8")
