"""The one place that chooses between the systems. Both modules offer these same names."""

import sys

if sys.platform == "win32":
    from gridtui.programs import windows as _this_system
else:
    from gridtui.programs import posix as _this_system

Family = _this_system.Family
PROGRAM_SUFFIX = _this_system.PROGRAM_SUFFIX
CAN_KEEP_WARM = _this_system.CAN_KEEP_WARM
ENVIRONMENT = _this_system.ENVIRONMENT
shell_command = _this_system.shell_command
command_not_found = _this_system.command_not_found
quoted = _this_system.quoted
stack_kilobytes = _this_system.stack_kilobytes
with_deep_stack = _this_system.with_deep_stack
linker_flags = _this_system.linker_flags
python_flags = _this_system.python_flags
