# What QML sees, as the module Hiki.Models.
set(folders app board common evening history learn play setup statistics study workshop)

add_library(hiki_models STATIC)
qt_add_qml_module(hiki_models
    URI Hiki.Models
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/modules/Hiki/Models"
    DEPENDENCIES QtQuick
    SOURCES
        app/app.cpp app/app.h
        app/device.cpp app/device.h
        app/open_game.cpp app/open_game.h
        app/plugin_findings.cpp app/plugin_findings.h
        app/safekeeping.cpp app/safekeeping.h
        app/saved_games.cpp app/saved_games.h
        app/tap_guard.cpp app/tap_guard.h
        board/advice.cpp board/advice.h
        board/board_input.cpp board/board_input.h
        board/board_model.cpp board/board_model.h
        board/board_scene.cpp board/board_scene.h
        board/event_list.cpp board/event_list.h
        board/mark_notes.cpp board/mark_notes.h
        board/plan_rows.cpp board/plan_rows.h
        board/scene_builder.cpp board/scene_builder.h
        board/strike_row.cpp board/strike_row.h
        board/strike_switches.cpp board/strike_switches.h
        common/choice_list.cpp common/choice_list.h
        common/page_model.cpp common/page_model.h
        common/remembered.cpp common/remembered.h
        common/row_model.h
        common/services.cpp common/services.h
        common/settings.cpp common/settings.h
        common/wording.cpp common/wording.h
        evening/evening_model.cpp evening/evening_model.h
        evening/link_preview.cpp evening/link_preview.h
        evening/standing_rows.cpp evening/standing_rows.h
        history/card_labels.cpp history/card_labels.h
        history/import_questions.cpp history/import_questions.h
        history/game_editor.cpp history/game_editor.h
        history/game_filter.cpp history/game_filter.h
        history/game_wording.cpp history/game_wording.h
        history/history_list.cpp history/history_list.h
        history/stored_review.cpp history/stored_review.h
        history/player_editor.cpp history/player_editor.h
        history/replay.cpp history/replay.h
        history/replay_steps.cpp history/replay_steps.h
        history/review_model.cpp history/review_model.h
        history/transfer_export.cpp
        history/transfer_import.cpp
        history/transfer_model.cpp history/transfer_model.h
        learn/diagram.cpp learn/diagram.h
        learn/lesson_list.cpp learn/lesson_list.h
        learn/odds_table.cpp learn/odds_table.h
        play/army_editor.cpp play/army_editor.h
        play/commentary.cpp play/commentary.h
        play/dice_input.cpp play/dice_input.h
        play/dice_pad.cpp play/dice_pad.h
        play/ending.cpp play/ending.h
        play/game_model.cpp play/game_model.h
        play/game_state.cpp play/game_state.h
        play/game_view.cpp play/game_view.h
        play/instructions.cpp play/instructions.h
        play/lesson_text.h
        play/player_model.cpp play/player_model.h
        play/prompt_model.cpp play/prompt_model.h
        play/roll_model.cpp play/roll_model.h
        play/strike_call.cpp play/strike_call.h
        play/strike_list_model.cpp play/strike_list_model.h
        play/volley_outcome.cpp play/volley_outcome.h
        setup/board_editor.cpp setup/board_editor.h
        setup/new_game_form.cpp setup/new_game_form.h
        setup/rule_set_choice.cpp setup/rule_set_choice.h
        statistics/card_maker.cpp statistics/card_maker.h
        statistics/chance_cards.cpp
        statistics/card.h
        statistics/leaders.cpp statistics/leaders.h
        statistics/length_cards.cpp
        statistics/rating_cards.cpp
        statistics/result_cards.cpp
        statistics/statistics_model.cpp statistics/statistics_model.h
        statistics/story_card.cpp
        study/analysis.cpp study/analysis.h
        study/practice.cpp study/practice.h
        study/review_queue.cpp study/review_queue.h
        study/study_board.cpp study/study_board.h
        workshop/clause_options.cpp workshop/clause_options.h
        workshop/rule_offers.cpp workshop/rule_offers.h
        workshop/rule_preview.cpp workshop/rule_preview.h
        workshop/sentence_row.cpp workshop/sentence_row.h
        workshop/starters.cpp workshop/starters.h
        workshop/trial_model.cpp workshop/trial_model.h
        workshop/workshop.cpp workshop/workshop.h
)
# The generated type registration includes each header by its bare name.
target_include_directories(hiki_models PRIVATE ${folders})
target_link_libraries(hiki_models PUBLIC hiki_history hiki_host hiki_platform hiki_play Qt6::Qml)
