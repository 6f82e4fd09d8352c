import shutil

import pytest

from ecs_hud import HudError
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.kits.redguard.install import BUNDLED


@pytest.mark.parametrize("left", [b"", b"; Settings of the ins"])
@pytest.mark.parametrize("name", ["SYSTEM.INI", "KEYS.INI", "WORLD.INI", "ITEM.INI"])
def test_an_ini_file_cut_before_its_first_section_is_refused(tmp_path, name, left):
    folder = shutil.copytree(BUNDLED, tmp_path / "install")
    (folder / name).write_bytes(left)

    with pytest.raises(HudError, match=f"{name} has no .* section.*Restore it"):
        RedguardHud.from_install(folder)
