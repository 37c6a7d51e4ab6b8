import pytest
from jinja2 import DictLoader, Environment
from markupsafe import Markup

from site_builder.render.quick_jinja import QuickEnvironment

VALUES = ["Fox", "<i>&'\"", Markup("<b>"), 7, True, None, 1.5, ["<"], ""]
PARTS = {
    "base": "{% block a %}<{{ x }}>{% endblock %}",
    "macros": "{% macro box(y) %}[{{ y }}{{ caller(y) if caller }}]{% endmacro %}",
}


@pytest.mark.parametrize(
    "template",
    [
        "{{ x }} {{ x ~ '<' }} {{ x | string | upper }} {{ [x, x] | join('<') }}",
        "{% set kept %}<{{ x }}>{% endset %}{{ kept }}{% filter upper %}{{ x }}{% endfilter %}",
        "{% from 'macros' import box %}{{ box(x) }}{% call(z) box(y=x) %}<{{ z }}>{% endcall %}",
        "{% extends 'base' %}{% block a %}{{ super() }}{{ x }}{% endblock %}",
        "{% for y in [[x]] recursive %}{{ loop(y) if loop.depth < 2 else y }}{% endfor %}",
        "{% for n in range(*[2]) %}{% set y = x %}{{ loop.cycle(y, '{}'.format(y)) }}{% endfor %}",
        "{{ x if x }}|{{ '<' if not x }}|{{ (x if x) is defined }}|{{ 1 if false }}",
        "{% set d = {'a': {'b': x}} %}{{ d.a.b }} {{ d.c is defined }} {{ d.get(d.c, x.real) }}",
    ],
)
def test_a_template_gives_what_plain_jinja_gives(template):
    plain, quick = (
        kind(loader=DictLoader(PARTS), autoescape=True).from_string(template)
        for kind in (Environment, QuickEnvironment)
    )
    assert [quick.render(x=x) for x in VALUES] == [plain.render(x=x) for x in VALUES]
