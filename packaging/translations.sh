#!/usr/bin/env bash
# Usage: packaging/translations.sh [--check]
#
# Brings the Qt Linguist catalogues up to date with the source. With --check it changes nothing, and
# fails if a text has no translation or a catalogue holds a text that is gone.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

need build
cd "$project"
PATH=$PATH:/usr/lib/qt6/bin
mode=${1:-}
[[ $mode =~ ^(--check)?$ ]] || fail "Usage: $0 [--check]"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
status=0

# lupdate warns of the engine's classes, which have a tr() but no Q_OBJECT.
linguist() {
    lupdate -silent -locations none "$@" 2>"$scratch/log" || fail "$(cat "$scratch/log")"
}

# update CATALOGUE FOLDER...
update() {
    local catalogue=$1 file=$1 found=$scratch/found.ts
    local options=(-no-obsolete -disable-heuristic sametext -disable-heuristic similartext)
    if [[ $mode == --check ]]; then
        file=$scratch/${catalogue##*/}
        cp "$catalogue" "$file"
    fi
    linguist -extensions cpp,h,qml -I . -tr-function-alias tr+=HIKI_WORDS "${@:2}" -ts "$found"
    # Its parser now and then loses the namespace of this class.
    sed -i 's|<name>Message</name>|<name>hiki::Message</name>|' "$found"
    # English needs only its plurals.
    [[ $catalogue != *_en.ts ]] || options+=(-pluralonly)
    linguist "${options[@]}" "$found" -ts "$file"
    rm "$found"
    if grep -q 'type="unfinished"' "$file"; then
        say "$catalogue has untranslated texts: $(grep -c 'type="unfinished"' "$file")"
        status=1
    elif [[ $(grep -c '<source>' "$file") != $(grep -c '<source>' "$catalogue") ]]; then
        say "$catalogue holds texts that are gone. Run $0."
        status=1
    fi
}

update app/translations/hiki_fi.ts app engine qml
update app/translations/hiki_en.ts app engine qml
for folder in plugins/*/ packaging/kit/spears/; do
    id=$(basename "$folder")
    [[ $id == interface ]] || update "$folder${id}_fi.ts" "$folder"
done
exit "$status"
