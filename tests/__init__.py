import os

from gridtui.diagnosis.containing import RAISING_VARIABLE

os.environ[RAISING_VARIABLE] = "1"  # for the benchmarks too, and for any gridtui that is started
