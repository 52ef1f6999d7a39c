import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.errors import BadInput
from cards.scenarios.documents import MAX_BYTES, dump_yaml, load_documents, read_documents

LAUGHS = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 20)
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**15), 10**15) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=10,
)


def test_yaml_makes_no_guesses():
    text = "[007, no, 1:30, 2024-01-01, 1.10, '3', 3, -3, true, ~]"
    typed = ["007", "no", "1:30", "2024-01-01", "1.10", "3"]
    assert load_documents(text, "f.yaml") == [[*typed, 3, -3, True, None]]
    assert load_documents(text, "f.yaml", as_text=True) == [[*typed, "3", "-3", "true", None]]


def test_documents_aliases_and_merges():
    text = "---\na: &stats {life: 1, move: 2}\nb: {<<: *stats, life: 3}\n---\n---\nc: 1\n"
    first, second = load_documents(text, "f.yaml")
    assert (first["b"], second) == ({"life": 3, "move": 2}, {"c": 1})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_encodings(encoding):
    assert load_documents('{"a": "Żółw"}'.encode(encoding), "f.json") == [{"a": "Żółw"}]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("f.yaml", "a: 1\nb: [", "f.yaml, line 3, column 1: this is not valid YAML"),
        ("f.yaml", "a: 1\na: 2", 'f.yaml, line 2: the key "a" is given twice'),
        ("f.yaml", "a: &a [*a]", "names no earlier value"),
        ("f.yaml", "a: !!python/object/apply:print []", "has no use here"),
        ("f.yaml", "[1]: 2", "a key must be a word"),
        ("f.yaml", "a: \x00", "is it a text file"),
        ("f.yaml", b"a: 1\nb: \x81", "f.yaml: It is neither UTF-8 nor"),
        ("f.yaml", LAUGHS, "more than 1,000,000 values"),
        ("f.yaml", f"a: &a {'x' * 10_000}\nb: [{'*a, ' * 1000}]", "the aliases stand for more"),
        ("f.yaml", "a: " + "[" * 40 + "]" * 40, "nested more than 30 deep"),
        ("f.yaml", "a: " + "[" * 100_000, "nest"),
        ("f.yaml", "#" * (MAX_BYTES + 1), "larger than the limit"),
        ("f.json", "[" * 100_000, "nested more than 30 deep"),
        ("f.json", "[" * 40 + "]" * 40, "nested more than 30 deep"),
        ("f.json", '{"a": 1, "a": 2}', "given twice"),
        ("f.json", '{"a":\n}', "f.json, line 2, column 1: this is not valid JSON"),
        ("f.json", '[{"a": 1},\n]', "trailing comma"),
        ("f.json", '{"a": 1, }', "trailing comma"),
        ("f.json", "{'a': 1}", "straight double quotes"),
        ("f.json", '{"a": “b”}', "straight double quotes"),
        ("f.json", '{"a": 1\n"b": 2}', "comma is missing"),
        ("f.json", '// ours\n{"a": 1}', "no comments"),
        ("f.json", '[{"a": 1}', "ends too soon"),
        ("f.json", '{"a": "b\nc"}', "line break"),
        ("f.yaml", "a:\n\tb: 1", "with a tab"),
        ("f.yaml", "text: -Hide: gains DEF", "holds a colon"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_document_is_refused_with_its_place(name, content, message):
    with pytest.raises(BadInput, match=message):
        load_documents(content, name)


def test_a_file_that_is_not_there(tmp_path):
    with pytest.raises(BadInput, match=r"gone\.yaml can't be read"):
        read_documents(tmp_path / "gone.yaml")


@given(VALUES)
def test_what_is_written_is_read_back(value):
    document = {"value": value}
    assert load_documents(dump_yaml(document), "f.yaml") == [document]
    assert load_documents(json.dumps(document), "f.json") == [document]


@given(st.binary() | st.text("[]{}:,-&*!|>'\"#%?<a1 \n\t\\\ud800", max_size=40))
def test_any_input_is_loaded_or_refused(content):
    try:
        assert isinstance(load_documents(content, "f.yaml"), list)
    except BadInput as fault:
        assert str(fault).startswith("f.yaml")
