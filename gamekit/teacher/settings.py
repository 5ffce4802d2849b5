"""What the kit changes in Jupyter: the keys, autosave, and where the page is after a check."""

import shutil
from pathlib import Path

from jupyter_core.paths import jupyter_config_dir, jupyter_data_dir

from gamekit.text.files import PACKAGE, write_whole

SETTINGS = PACKAGE / "teacher" / "lab_settings"
EXTENSIONS = SETTINGS / "labextensions"

# These give the settings to one server, and leave nothing behind.
OPTIONS = {
    "--LabApp.app_settings_dir": SETTINGS,
    "--LabApp.extra_labextensions_path": EXTENSIONS,
    "--JupyterNotebookApp.extra_labextensions_path": EXTENSIONS,
}


def install() -> list[Path]:
    """Give the settings to every Jupyter that this user starts, and return what was written."""
    defaults = Path(jupyter_config_dir(), "labconfig/default_setting_overrides.d/gamekit.json")
    defaults.parent.mkdir(parents=True, exist_ok=True)
    write_whole(defaults, (SETTINGS / "overrides.json").read_bytes())
    extension = Path(jupyter_data_dir(), "labextensions/gamekit")
    shutil.copytree(EXTENSIONS / "gamekit", extension, dirs_exist_ok=True)
    return [defaults, extension]
