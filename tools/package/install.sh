#!/bin/sh
# Puts Krig & Rage in this user's menu, in place of any older version. It needs no administrator.
# "install.sh --remove" takes it away again. Neither touches the saved games.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
game=$HOME/.local/lib/krigrage
command=$HOME/.local/bin/krigrage
entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/krigrage.desktop

case ${1-} in
"") ;;
--remove)
    rm -rf "$game" "$entry"
    if [ "$(readlink "$command")" = "$game/krigrage" ]; then rm "$command"; fi
    echo "Krig & Rage is removed. The saved games are kept."
    exit
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac

if [ ! -d "$here/_internal" ]; then
    echo "Unpack the whole download first, and run install.sh from there." >&2
    exit 1
fi

# The older version goes only once the copy is whole.
rm -rf "$game.new"
mkdir -p "$game.new" "$(dirname "$command")" "$(dirname "$entry")"
(cd "$here" && cp -RP krigrage krigrage.png krigrage.desktop install.sh NOTICES.txt _internal "$game.new")
rm -rf "$game"
mv "$game.new" "$game"

# A command of that name from pip is left as it is.
if [ ! -e "$command" ]; then ln -sf "$game/krigrage" "$command"; fi
quoted=$(printf %s "$game" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{
    grep -v -e ^Exec= -e ^Icon= "$game/krigrage.desktop"
    printf 'Exec="%s/krigrage"\nIcon=%s/krigrage.png\n' "$quoted" "$game"
} >"$entry"
echo "Krig & Rage is in the menu. To remove it, run: $game/install.sh --remove"
