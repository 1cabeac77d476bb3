#pragma once

#include <map>
#include <set>
#include <string>

namespace pinhole {

inline constexpr int recordBookVersion = 1;

struct LevelRecord {
    int bestScore = 0;
    bool won = false;
};

/// A student's finished steps and best scores, in one SQLite file. Needs a QCoreApplication.
class RecordBook {
public:
    /// A file that is damaged, unwritable or from a later version is left untouched. Records are
    /// then kept until the program ends, and problem() says why.
    explicit RecordBook(const std::string& path);
    RecordBook(const RecordBook&) = delete;
    RecordBook& operator=(const RecordBook&) = delete;
    ~RecordBook();

    /// Why records are not being stored, or empty.
    [[nodiscard]] const std::string& problem() const { return problem_; }

    /// `lesson` is a lab's id for the lesson that ships with it, and otherwise an absolute path.
    void finishStep(const std::string& lesson, const std::string& step);
    [[nodiscard]] bool isFinished(const std::string& lesson, const std::string& step) const {
        return steps_.contains({lesson, step});
    }

    /// Returns whether the score is the best so far.
    bool finishLevel(const std::string& game, int level, int score, bool won);
    [[nodiscard]] LevelRecord level(const std::string& game, int level) const;

private:
    void open();
    void giveUp(const std::string& cause);

    std::string path_;
    std::string connection_;
    std::string problem_;
    std::set<std::pair<std::string, std::string>> steps_;
    std::map<std::pair<std::string, int>, LevelRecord> levels_;
};

} // namespace pinhole
