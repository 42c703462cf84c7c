hiki_add_rule_set(all-in CLASS AllInRules SOURCES all_in.cpp ICONS icon.svg
                  TRANSLATIONS all-in_fi.ts)
