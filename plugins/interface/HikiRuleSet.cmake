# Compiles Qt Linguist files and puts them among a target's resources, under `prefix`.
function(hiki_embed_translations target prefix)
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
function(hiki_add_rule_set id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "CLASS" "SOURCES;ICONS;TRANSLATIONS")
    set(target hiki-${id})
    qt_add_plugin(${target} SHARED CLASS_NAME ${arg_CLASS})
    target_sources(${target} PRIVATE ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE Hiki::PluginInterface)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(arg_ICONS)
        string(MAKE_C_IDENTIFIER "${target}_icons" name)
        qt_add_resources(${target} ${name} PREFIX "/rule-sets/${id}" FILES ${arg_ICONS})
    endif()
    if(arg_TRANSLATIONS)
        hiki_embed_translations(${target} "/rule-sets/${id}" ${arg_TRANSLATIONS})
    endif()
endfunction()
