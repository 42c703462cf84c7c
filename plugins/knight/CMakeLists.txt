hiki_add_rule_set(knight CLASS KnightRules SOURCES knight.cpp ICONS icon.svg
                  TRANSLATIONS knight_fi.ts)
