# Tab completion for Forebode. It finds the longest command that was typed, then looks up what may follow.
_forebode_offers() {
  case $1 in
    # CASES
    *) return 1 ;;
  esac
}
_forebode() {
  local before=$words[CURRENT-1] typed=forebode next
  local -a offers
  for next in "${(@)words[2,CURRENT-1]}"; do
    _forebode_offers "$typed $next -" && typed="$typed $next" || break
  done
  [[ $typed == forebode ]] && (( CURRENT > 2 )) && return 1
  if [[ $PREFIX == -* ]]; then _forebode_offers "$typed -"
  else [[ $before == --* ]] && _forebode_offers "$typed $before" || _forebode_offers "$typed"; fi
  if [[ $offers == FILE: ]]; then _files; else _describe forebode offers; fi
}
compdef _forebode forebode
