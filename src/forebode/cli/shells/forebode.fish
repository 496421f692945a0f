# Tab completion for Forebode. It finds the longest command that was typed, then looks up what may follow.
function __forebode_offers
  switch $argv[1]
    # CASES
    case '*'; return 1
  end
end
function __forebode
  set -l words (commandline -opc)
  set -l word (commandline -ct)
  set -l typed forebode
  for next in $words[2..-1]
    __forebode_offers "$typed $next -" >/dev/null; or break
    set typed "$typed $next"
  end
  test "$typed" = forebode; and set -q words[2]; and return
  if string match -q -- '-*' "$word"; set typed "$typed -"
  else if string match -q -- '--*' $words[-1]; and __forebode_offers "$typed $words[-1]" >/dev/null
    set typed "$typed $words[-1]"
  end
  set -l offers (__forebode_offers $typed)
  if test "$offers" = FILE\t; __fish_complete_path "$word"; else; string join \n -- $offers; end
end
complete -c forebode -f -a '(__forebode)'
