import pytest

from rules.joust import chart
from rules.joust.chart import Direction, Square


def names(squares):
    return " ".join(sorted(squares))


def test_the_chart_has_18_squares_and_rows_a_and_d_are_offset_by_half():
    rows = [[square.x for square in Square if square.y == y] for y in range(4)]
    assert rows == [[0, 1, 2, 3, 4], [0.5, 1.5, 2.5, 3.5], [0.5, 1.5, 2.5, 3.5], [0, 1, 2, 3, 4]]


def test_what_is_on_each_square():
    drawn = """
        air  air   head  air  air
          air  chest chest air
          air  torso torso air
        air  leg   horse leg  air
    """
    assert [square.part for square in Square] == drawn.split()


def test_adjacent_squares_share_an_edge_or_half_an_edge():
    assert names(s for s in Square if chart.direction_to(Square.A3, s)) == "A2 A4 B2 B3"


def test_only_rows_b_and_c_have_diagonals():
    pairs = {a + b for a in Square for b in chart.around(a) if a < b and not chart.direction_to(a, b)}
    assert names(pairs) == "B1C2 B2C1 B2C3 B3C2 B3C4 B4C3"


def test_a_step_between_offset_rows_has_two_squares_to_pick_from():
    assert names(chart.steps(Square.B2, Direction.UP)) == "A2 A3"
    assert names(chart.steps(Square.B2, Direction.DOWN)) == "C2"


@pytest.mark.parametrize(
    ("square", "directions", "ends"),
    [
        ("A1", "up left", "A1"),
        ("A5", "up right", "A5"),
        ("D1", "down left", "D1"),
        ("D5", "down right", "D5"),
        ("A2", "up", "A1"),
        ("A3", "up", "A2"),
        ("D2", "down", "D1"),
        ("D3", "down", "D2"),
        ("A4", "up", "A5"),
        ("D4", "down", "D5"),
        ("B1", "left", "A1 A2"),
        ("B4", "right", "A4 A5"),
        ("C1", "left", "D1 D2"),
        ("C4", "right", "D4 D5"),
    ],
)
def test_a_step_off_the_chart_follows_the_edge_table(square, directions, ends):
    for direction in directions.split():
        assert names(chart.steps(Square(square), Direction(direction))) == ends
