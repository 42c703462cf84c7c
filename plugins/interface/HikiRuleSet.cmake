# Compiles Qt Linguist files and puts them among a target's resources, under `prefix`.
function(hiki_embed_translations target prefix)
    if(NOT TARGET Qt6::lrelease)
        message(FATAL_ERROR "Translations need Qt's LinguistTools "
                            "(qt6-tools-dev and qt6-l10n-tools in Debian).")
    endif()
    set(compiled "")
    foreach(source IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source STEM stem)
        set(output "${CMAKE_CURRENT_BINARY_DIR}/${stem}.qm")
        add_custom_command(OUTPUT "${output}" DEPENDS "${source}" VERBATIM
            COMMAND Qt6::lrelease -silent "${source}" -qm "${output}")
        list(APPEND compiled "${output}")
    endforeach()
    string(MAKE_C_IDENTIFIER "${target}_translations" name)
    qt_add_resources(${target} ${name} PREFIX "${prefix}" BASE "${CMAKE_CURRENT_BINARY_DIR}"
                     FILES ${compiled})
endfunction()

# hiki_add_rule_set(<id> CLASS <plugin class> SOURCES <file>... [ICONS <svg>...]
#                   [TRANSLATIONS <id>_<language>.ts...])
#
# Makes the target hiki-<id>: one file that holds a rule set with its icons and translations.
# Outside Hiki's own tree, the file goes to the folder "plugins" of the build, and the test <id>
# runs the checks that any rule set must pass.
function(hiki_add_rule_set id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "CLASS" "SOURCES;ICONS;TRANSLATIONS")
    if(NOT arg_CLASS OR NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "Usage: hiki_add_rule_set(<id> CLASS <class> SOURCES <file>... "
                            "[ICONS <svg>...] [TRANSLATIONS <ts>...])")
    endif()
    set(target hiki-${id})
    if(HIKI_STATIC_RULE_SETS)
        qt_add_plugin(${target} STATIC CLASS_NAME ${arg_CLASS})
    else()
        qt_add_plugin(${target} SHARED CLASS_NAME ${arg_CLASS})
    endif()
    target_sources(${target} PRIVATE ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE Hiki::PluginInterface)
    set_target_properties(${target} PROPERTIES AUTOMOC ON CXX_VISIBILITY_PRESET hidden)

    foreach(icon IN LISTS arg_ICONS)
        cmake_path(GET icon FILENAME name)
        set_source_files_properties("${icon}" PROPERTIES QT_RESOURCE_ALIAS "${name}")
    endforeach()
    if(arg_ICONS)
        string(MAKE_C_IDENTIFIER "${target}_icons" name)
        qt_add_resources(${target} ${name} PREFIX "/rule-sets/${id}" FILES ${arg_ICONS})
    endif()
    if(arg_TRANSLATIONS)
        hiki_embed_translations(${target} "/rule-sets/${id}" ${arg_TRANSLATIONS})
    endif()

    if(TARGET Hiki::Check)
        set(folder "${CMAKE_BINARY_DIR}/plugins")
        set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${folder}")
        add_test(NAME ${id} COMMAND Hiki::Check ${id} --plugins "${folder}")
    endif()
endfunction()
