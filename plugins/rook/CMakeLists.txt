hiki_add_rule_set(rook CLASS RookRules SOURCES rook.cpp ICONS icon.svg
                  TRANSLATIONS rook_fi.ts)
