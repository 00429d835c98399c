# shellcheck shell=bash
# Completion for hierax and hierax-conform. It asks the program's own --help, so it knows every command and option.

# The commands that a help text lists.
_hierax_commands() {
  sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p' <<<"$1"
}

# Offers those of the remaining arguments that start with the first.
_hierax_offer() {
  local word
  for word in "${@:2}"; do
    [[ $word == "$1"* ]] && COMPREPLY+=("$word")
  done
  return 0
}

_hierax() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local command=("${COMP_WORDS[0]/#\~/$HOME}") words help
  COMPREPLY=()

  while true; do
    help=$("${command[@]}" --help 2>/dev/null) || return 0
    mapfile -t words < <(_hierax_commands "$help")
    ((${#words[@]} > 0)) || break
    if ((${#command[@]} == COMP_CWORD)); then
      _hierax_offer "$current" "${words[@]}" --help
      return
    fi
    command+=("${COMP_WORDS[${#command[@]}]}")
  done

  # Bash splits --name=value into three words.
  if [[ $current == = ]]; then
    current=
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  local option='^  (-., )?(--[a-z_-]+)( ([^ ]+))?' line options=()
  while IFS= read -r line; do
    [[ $line =~ $option ]] || continue
    options+=("${BASH_REMATCH[2]}")
    if [[ ${BASH_REMATCH[2]} == "$previous" && ${BASH_REMATCH[4]} == *'|'* ]]; then
      IFS='|' read -ra words <<<"${BASH_REMATCH[4]}"
      _hierax_offer "$current" "${words[@]}"
      return
    fi
  done <<<"$help"

  # With nothing on offer, Bash completes file names.
  if [[ $current == -* ]]; then _hierax_offer "$current" "${options[@]}"; fi
}

complete -o default -F _hierax hierax hierax-conform
