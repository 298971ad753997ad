#pragma once

namespace gomoku::sqlite {

/// SQLite's POSIX locks belong to the process, so closing any descriptor of a database drops them,
/// and another program then rolls back an import that is under way. Our own code can avoid that,
/// but Qt's file dialog opens every file that it lists. So on Linux this has SQLite take open file
/// description locks instead, which exclude the same programs and survive a close. It must precede
/// the first connection; later calls do nothing.
void useLastingFileLocks();

}  // namespace gomoku::sqlite
