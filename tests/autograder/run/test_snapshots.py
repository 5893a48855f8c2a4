import pytest

from autograder.run.snapshots import snapshot_places


@pytest.mark.parametrize(
    ("between", "is_shared"),
    [
        ("def g(x: int = 1): return f(x)", True),
        ("def f(x): return 0", False),
        ("def sum(x): return 0", False),
        ("def helper(): pass", False),
        ("def g(x=table.clear()): pass", False),
        ("@register\ndef g(): pass", False),
        ("class G(torch.nn.Module):\n  'A layer.'\n  def forward(self, x): return f(x)", True),
        ("class helper: 'Mentioned above.'", False),
        ("class G(Registered): 'Its base may have a hook.'", False),
        ("class G(metaclass=Registry): 'So may this.'", False),
        ("class G:\n  emptied = table.clear()", False),
        ("scale = 2", False),
        ("%reset -f", False),
    ],
)
def test_a_snapshot_is_shared_only_if_nothing_between_can_change_a_function(between, is_shared):
    places = snapshot_places(["def f(x): return sum(helper(x))", None, "", between, None, "f = 0"])
    assert places == {1: 4 if is_shared else 1, 4: 4}
