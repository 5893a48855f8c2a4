import stat
import zipfile

import pytest

from autograder.collect.archive import BadArchive, opened, unpack
from autograder.limits import MB
from tests.support import write_zip


def link():
    entry = zipfile.ZipInfo("ada/lab.ipynb")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"ada/../../x": ""}, "unsafe path"),
        ({"ada\\..\\..\\x": ""}, "unsafe path"),
        ({"/tmp/x": ""}, "unsafe path"),
        ({"C:\\x": ""}, "unsafe path"),
        ({link(): "../../source/lab/lab.ipynb"}, "a link"),
        ({"a/" * 40 + "x": ""}, "levels"),
        ({"ada/x": "", "ada/./x": ""}, "twice"),
        ({"big": bytes(2 * MB)}, "more than 1 MB"),
    ],
)
def test_an_unsafe_archive_is_refused_before_anything_is_read(tmp_path, files, reason):
    with pytest.raises(BadArchive, match=reason), opened(write_zip(tmp_path / "a.zip", files), MB):
        pass


def test_a_bomb_is_refused_by_its_ratio(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("bomb", "x")
        archive.infolist()[0].file_size = 1000 * MB
    with pytest.raises(BadArchive, match="more than 256 MB"), opened(tmp_path / "a.zip", 5000 * MB):
        pass


def test_a_link_in_a_folder_and_a_damaged_archive_are_refused(tmp_path):
    path = write_zip(tmp_path / "a.zip", {"x": "some text" * 99})
    path.write_bytes(path.read_bytes()[:35] + b"???" + path.read_bytes()[38:])
    with pytest.raises(BadArchive, match="cut off"), opened(path, MB) as files:
        unpack(files, tmp_path / "out")
    (tmp_path / "link").symlink_to(path)
    with pytest.raises(BadArchive, match="a link"), opened(tmp_path, MB):
        pass
