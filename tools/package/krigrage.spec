# PyInstaller runs this, with the Python of the system that the download is for.
# It makes a folder, which starts more than twice as fast as a single file.

import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent.parent))
from tools.package import contents

windows = sys.platform == "win32"
found = Analysis(
    [str(contents.ROOT / "launcher.py"), str(contents.HERE / "probe.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.modules(),
    datas=[(str(file), str(folder)) for file, folder in contents.data_files()],
    excludes=list(contents.UNUSED_MODULES),
    noarchive=True,  # Unpacking modules from an archive would make it slower than the source.
)
if not windows:
    # A bundled libstdc++ would be older than the family's graphics driver needs.
    found.exclude_system_libraries()
binaries, datas = (
    [entry for entry in entries if not contents.UNUSED_FILES.search(entry[0])]
    for entries in (found.binaries, found.datas)
)


def program(name, script, **options):
    # PyInstaller's own start-up hooks are left out. They are slow, and serve only an archive.
    scripts = [entry for entry in found.scripts if entry[0] == script]
    return EXE(PYZ(found.pure), scripts, name=name, exclude_binaries=True, upx=False, **options)


icon = str(contents.WORK / "krigrage.ico") if windows else None
game = program("krigrage", "launcher", console=False, icon=icon)
probe = program("probe", "probe")
COLLECT(game, probe, binaries, datas, name="krigrage", upx=False)

tops = [Path(place).parts[0] for place, _, _ in datas]
notices = contents.notices(tops, [Path(source) for _, source, _ in binaries])
Path(DISTPATH, "krigrage", "NOTICES.txt").write_text(notices, encoding="utf-8")
