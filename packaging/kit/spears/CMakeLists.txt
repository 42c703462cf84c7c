cmake_minimum_required(VERSION 3.25)
project(Spears LANGUAGES CXX)

find_package(Hiki 1 REQUIRED)
enable_testing()

hiki_add_rule_set(spears CLASS SpearRules SOURCES spears.cpp ICONS icon.svg
                  TRANSLATIONS spears_fi.ts)
