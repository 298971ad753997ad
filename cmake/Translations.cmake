# Builds translations/*.ts into a target. The `update-translations` target brings them up to date with app/.
function(gomoku_add_translations target)
    set(folder "${PROJECT_SOURCE_DIR}/translations")
    set(compiled "")
    foreach(language en zh_CN)
        set(qm "${CMAKE_CURRENT_BINARY_DIR}/gomoku_${language}.qm")
        add_custom_command(OUTPUT "${qm}" DEPENDS "${folder}/gomoku_${language}.ts"
            COMMAND Qt6::lrelease -silent "${folder}/gomoku_${language}.ts" -qm "${qm}")
        list(APPEND compiled "${qm}")
    endforeach()
    qt_add_resources(${target} translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

    # English is the source language, so its file holds only plural forms.
    set(scan Qt6::lupdate -locations none -no-obsolete -I "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/app")
    add_custom_target(update-translations
        COMMAND ${scan} -ts "${folder}/gomoku_zh_CN.ts"
        COMMAND ${scan} -pluralonly -ts "${folder}/gomoku_en.ts")
endfunction()
