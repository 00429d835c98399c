# Makes a program's man page out of its --help and that of every command under it, so that the two cannot differ.

function(help_of result program)
  execute_process(COMMAND ${program} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${help}" PARENT_SCOPE)
endfunction()

function(help_as_roff result text)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  string(REPLACE "`" "\\(ga" text "${text}")
  string(REPLACE "\n." "\n\\&." text "${text}")
  string(REGEX REPLACE "^Usage: ([^\n]*)\n" "\\\\fB\\1\\\\fR\n" text "${text}")
  # An option or a command is indented by two, with two or more spaces before its text, which may go on deeper below.
  string(REGEX REPLACE "\n   +" "  " text "${text}")
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" text "${text}")
  string(REGEX REPLACE "  +" " " text "${text}")
  string(REGEX REPLACE "\n\n([^\n]+):\n" "\n\n\\\\fI\\1\\\\fR\n" text "${text}")
  string(REPLACE "\n\n" "\n.PP\n" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# A section for each command that `program ARGN --help` lists, and for those under it.
function(command_sections result program)
  help_of(help ${program} ${ARGN})
  string(REGEX MATCH "\nCommands:(\n  [^\n]+)+" listing "${help}")
  string(REGEX MATCHALL "\n  [a-z-]+" commands "${listing}")
  list(TRANSFORM commands STRIP)
  set(sections "")
  foreach(command IN LISTS commands)
    help_of(help ${program} ${ARGN} ${command})
    help_as_roff(roff "${help}")
    command_sections(inner_sections ${program} ${ARGN} ${command})
    string(JOIN " " title ${ARGN} ${command})
    string(APPEND sections ".SS \"${title}\"\n${roff}${inner_sections}")
  endforeach()
  set(${result} "${sections}" PARENT_SCOPE)
endfunction()

function(write_man_page program version page)
  cmake_path(GET program FILENAME name)
  string(TOUPPER ${name} title)
  help_of(help ${program})
  string(REGEX MATCH "\n\n([^\n]*[^.\n])" ignored "${help}")
  set(summary "${CMAKE_MATCH_1}")
  help_as_roff(overview "${help}")
  command_sections(commands ${program})
  set(others hierax hierax-conform puppet-lookup)
  list(REMOVE_ITEM others ${name})
  list(JOIN others "(1), " others)
  file(WRITE ${page} ".TH ${title} 1 \"\" \"hierax ${version}\"\n.nh\n.ad l\n"
    ".SH NAME\n${name} \\- ${summary}\n"
    ".SH SYNOPSIS\n${overview}"
    ".SH COMMANDS\n${commands}"
    ".SH SEE ALSO\n${others}(8), and the manual in \\fIshare/doc/hierax/docs\\fR.\n")
endfunction()
