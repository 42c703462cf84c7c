hiki_add_rule_set(bishop CLASS BishopRules SOURCES bishop.cpp ICONS icon.svg
                  TRANSLATIONS bishop_fi.ts)
