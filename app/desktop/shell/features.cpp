#include "app/desktop/shell/features.h"

#include "app/desktop/board/view_commands.h"
#include "app/desktop/documents/export_commands.h"
#include "app/desktop/documents/open_commands.h"
#include "app/desktop/engines/engine_commands.h"
#include "app/desktop/learn/course_activity.h"
#include "app/desktop/learn/puzzle_activity.h"
#include "app/desktop/learn/retry_activity.h"
#include "app/desktop/play/play_activity.h"
#include "app/desktop/print/print_commands.h"
#include "app/desktop/study/study_activity.h"

namespace gomoku {

std::vector<Activity*> addFeatures(const Desk& desk) {
    new ViewCommands(desk);
    new ExportCommands(desk);
    new PrintCommands(desk);
    new OpenCommands(desk);
    new EngineCommands(desk);
    return {new PlayActivity(desk), new StudyActivity(desk), new CourseActivity(desk),
            new PuzzleActivity(desk), new RetryActivity(desk)};
}

}  // namespace gomoku
