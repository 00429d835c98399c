// The Ruby driver, compiled into the program.
#pragma once

#include "scenario/file_tree.h"

namespace hierax::harness {

/// The Ruby files of oracle/driver by name, as they were when this program was built.
FileTree driver_files();

}  // namespace hierax::harness
