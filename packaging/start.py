"""The frozen app's entry point. Its two programs share one bundle and differ only in name and console."""

import multiprocessing
import sys
from pathlib import Path

multiprocessing.freeze_support()
if Path(sys.argv[0]).stem.lower() == "gmdh":
    from gmdh_desktop.cli.main import main
else:
    from gmdh_desktop.ui.main import main

sys.exit(main())
