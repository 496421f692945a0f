# Tab completion for Forebode. It finds the longest command that was typed, then looks up what may follow.
_forebode_offers() {
  case $1 in
    # CASES
    *) return 1 ;;
  esac
}
_forebode() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} typed=forebode next offers
  for next in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    _forebode_offers "$typed $next -" && typed="$typed $next" || break
  done
  [[ $typed == forebode ]] && (( COMP_CWORD > 1 )) && return
  if [[ $word == -* ]]; then _forebode_offers "$typed -"
  else [[ $before == --* ]] && _forebode_offers "$typed $before" || _forebode_offers "$typed"; fi
  if [[ $offers == FILE ]]; then compopt -o default 2>/dev/null; COMPREPLY=()
  else COMPREPLY=($(compgen -W "$offers" -- "$word")); fi
}
complete -F _forebode forebode
