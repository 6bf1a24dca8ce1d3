from html import escape

from django import template
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaign.interfaces.charts import Chart, rows_of

register = template.Library()
register.filter(rows_of)


@register.filter
def marks_of(chart: Chart) -> SafeString:
    """A labelled dot or bar for each week, built here because a template loop is slow."""
    dated, suffix, drawn = escape(_("Week %(week)s")), escape(chart.series.suffix), []
    width = chart.bar_width
    for x, y, week, value in chart.marks:
        now = week == chart.weeks[-1]
        if chart.as_bars:
            shape = f'<path class="bar" stroke-width="{width}" d="M{x} {chart.zero}V{y}"/>'
        else:
            shape = f'<circle cx="{x}" cy="{y}" r="{5 if now else 3}"/>'
        title = f"<title>{dated % {'week': week}}: {value:,}{suffix}</title>"
        label = f'<text x="{x}" y="127">{week}</text>'
        drawn.append(f'<g class="{"now" * now}">{title}{shape}{label}</g>')
    return SafeString("".join(drawn))
