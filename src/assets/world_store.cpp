#include "assets/world_store.h"

#include "assets/world_codec.h"
#include "assets/world_database.h"
#include "core/files.h"
#include "core/text.h"
#include "voxel/terrain.h"

#include <QCryptographicHash>
#include <QLockFile>
#include <QtEndian>

#include <filesystem>

namespace pinhole {
namespace {

namespace fs = std::filesystem;
using voxel::SavedWorld;
using Contents = WorldStore::Contents;

constexpr int32_t applicationId = 0x50696E57; // "PinW"

// Beside the file
constexpr const char* journalSuffix = "-journal"; // SQLite's, during a save or after a crash in one
constexpr const char* lockSuffix = "-lock";
constexpr const char* draftSuffix = "-draft";

int64_t checksumOf(const std::string& bytes) {
    return qFromBigEndian<qint64>(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).constData());
}

int64_t chunkChecksum(ivec2 place, const std::string& bytes) {
    return checksumOf(concat(place.x, " ", place.y, " ", bytes));
}

/// It covers the chunks' checksums, so a chunk that is missing or out of date shows too.
int64_t worldChecksum(int seed, const std::string& play, const voxel::ChunkTable<int64_t>& chunks) {
    uint64_t sum = 0;
    for (const auto& [place, checksum] : chunks) {
        sum += static_cast<uint64_t>(checksum);
    }
    return checksumOf(concat(seed, " ", sum, " ", play));
}

bool isPresent(const std::string& path) {
    std::error_code problem;
    return fs::status(path, problem).type() != fs::file_type::not_found;
}

std::string resolved(const std::string& path) {
    std::error_code problem;
    const fs::path whole = fs::weakly_canonical(fs::absolute(path, problem), problem);
    return problem ? path : whole.string();
}

/// Reads the header by hand, since SQLite may write to a database just by opening it.
void requireOurs(const std::string& path) {
    constexpr size_t headerSize = 100;
    constexpr size_t versionAt = 60;
    constexpr size_t applicationAt = 68;
    constexpr std::string_view magic = "SQLite format 3";
    const std::string header =
        readFileStart(path, std::numeric_limits<uint64_t>::max(), headerSize);
    if (header.empty()) {
        throw Error({path}, "the file is empty; remove it to begin a new world there");
    }
    if (!header.starts_with(magic)) {
        throw Error({path}, "not a Pinhole world, or one whose beginning is damaged");
    }
    if (header.size() < headerSize) {
        throw Error({path}, worldDamage("the file is cut short").what());
    }
    const auto version = qFromBigEndian<qint32>(&header[versionAt]);
    if (qFromBigEndian<qint32>(&header[applicationAt]) != applicationId || version < 1) {
        throw Error({path}, "an SQLite database, but not a Pinhole world");
    }
    if (version > worldVersion) {
        throw Error({path},
                    concat("this world has format version ", version,
                           " and needs a newer Pinhole; this one reads up to ", worldVersion));
    }
}

struct Head {
    SavedWorld world; ///< without its chunks
    std::string play;
    int64_t checksum = 0;
};

/// Begins a transaction, so that all which is read after it is of the same save.
Head readHead(WorldDatabase& database, const std::string& path) {
    database.execute("BEGIN");
    if (database.value("SELECT count(*) FROM sqlite_master WHERE type IN ('view', 'trigger')")
            .toInt() > 0) {
        throw worldDamage("it holds more than tables");
    }
    std::error_code problem;
    if (fs::file_size(path, problem) < database.value("PRAGMA page_count").toULongLong() *
                                           database.value("PRAGMA page_size").toULongLong()) {
        throw worldDamage("the file is cut short");
    }
    requireGenerator(database.value("SELECT generator FROM world").toLongLong());
    Head head{.play = database.value("SELECT play FROM world").toString().toStdString(),
              .checksum = database.value("SELECT checksum FROM world").toLongLong()};
    head.world.seed = decodeSeed(database.value("SELECT seed FROM world").toLongLong());
    decodePlay(head.play, head.world);
    return head;
}

Contents readContents(const std::string& path) {
    requireOurs(path);
    return located({path}, [&] {
        WorldDatabase database(path);
        const Head head = readHead(database, path);
        requireChunkCount(database.value("SELECT count(*) FROM chunks").toLongLong());
        if (database.value("PRAGMA integrity_check(1)") != "ok") {
            throw worldDamage("its tables fail SQLite's check");
        }
        Contents contents{.world = head.world, .checksum = head.checksum};
        QSqlQuery rows = database.execute("SELECT x, z, blocks, checksum FROM chunks");
        while (WorldDatabase::next(rows)) {
            const ivec2 place(rows.value(0).toInt(), rows.value(1).toInt());
            const std::string bytes = rows.value(2).toByteArray().toStdString();
            const int64_t checksum = chunkChecksum(place, bytes);
            if (checksum != rows.value(3).toLongLong()) {
                throw worldDamage(concat("chunk ", place.x, ",", place.y, " fails its checksum"));
            }
            contents.world.chunks[place] = decodeChunk(place, bytes);
            contents.chunkChecksums[place] = checksum;
        }
        if (worldChecksum(head.world.seed.value_or(0), head.play, contents.chunkChecksums) !=
            head.checksum) {
            throw worldDamage("it fails its checksum");
        }
        return contents;
    });
}

/// Brings the tables from `before` to `after`, whose checksums it fills in. Returns how many chunks
/// it wrote.
int writeChanges(WorldDatabase& database, const Contents& before, Contents& after) {
    for (const auto& [place, chunk] : before.world.chunks) {
        if (!after.world.chunks.contains(place)) {
            database.execute("DELETE FROM chunks WHERE x = ? AND z = ?", {place.x, place.y});
        }
    }
    int written = 0;
    for (const auto& [place, chunk] : after.world.chunks) {
        const auto old = before.world.chunks.find(place);
        if (old != before.world.chunks.end() &&
            old->second->fingerprint() == chunk->fingerprint()) {
            after.chunkChecksums[place] = before.chunkChecksums.at(place);
            continue;
        }
        const std::string bytes = encodeChunk(*chunk);
        const qint64 checksum = after.chunkChecksums[place] = chunkChecksum(place, bytes);
        database.execute("INSERT OR REPLACE INTO chunks VALUES (?, ?, ?, ?)",
                         {place.x, place.y, QByteArray::fromStdString(bytes), checksum});
        ++written;
    }
    const int seed = after.world.seed.value_or(0);
    const std::string play = encodePlay(after.world);
    SavedWorld check;
    decodePlay(play, check); // what could not be read again must not replace what can
    after.checksum = worldChecksum(seed, play, after.chunkChecksums);
    database.execute("UPDATE world SET seed = ?, play = ?, checksum = ?",
                     {seed, QString::fromStdString(play), qint64{after.checksum}});
    return written;
}

int update(const std::string& path, const Contents& before, Contents& after) {
    WorldDatabase database(path);
    database.execute("PRAGMA synchronous = EXTRA");
    database.execute("BEGIN IMMEDIATE");
    if (database.value("SELECT checksum FROM world").toLongLong() != before.checksum) {
        throw Error("something else has changed the file; move it away, and it is written anew");
    }
    const int written = writeChanges(database, before, after);
    database.execute("COMMIT");
    return written;
}

/// Under another name until it is whole.
int create(const std::string& path, Contents& contents) {
    const std::string draft = path + draftSuffix;
    std::error_code problem;
    fs::remove(draft, problem);
    int written = 0;
    try {
        WorldDatabase database(draft);
        database.execute("PRAGMA journal_mode = MEMORY");
        database.execute("BEGIN");
        database.execute(QString("PRAGMA application_id = %1").arg(applicationId));
        database.execute(QString("PRAGMA user_version = %1").arg(worldVersion));
        database.execute("CREATE TABLE world (generator INTEGER, seed INTEGER, play TEXT, "
                         "checksum INTEGER)");
        database.execute("CREATE TABLE chunks (x INTEGER, z INTEGER, blocks BLOB, "
                         "checksum INTEGER, PRIMARY KEY (x, z))");
        database.execute("INSERT INTO world (generator) VALUES (?)", {voxel::generatorVersion});
        written = writeChanges(database, {}, contents);
        database.execute("COMMIT");
    } catch (const Error&) {
        fs::remove(draft, problem);
        throw;
    }
    fs::remove(path + journalSuffix, problem); // of a world that is gone
    fs::rename(draft, path, problem);
    if (problem) {
        throw Error(lower(problem.message()));
    }
    return written;
}

std::unique_ptr<QLockFile> lockFor(const std::string& target) {
    return std::make_unique<QLockFile>(QString::fromStdString(target + lockSuffix));
}

/// A lock whose process has died does not count. Where none can be made, as on a full disk, the
/// world can still be read, and a save still notices another writer by the checksum.
void acquire(QLockFile& lock) {
    if (!lock.isLocked() && !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError) {
        throw Error("this world is open in another Pinhole; close it there first");
    }
}

} // namespace

SavedWorld readWorld(const std::string& path) {
    return readContents(path).world;
}

WorldSummary summarizeWorld(const std::string& path) {
    requireOurs(path);
    return located({path}, [&] {
        WorldDatabase database(path);
        const SavedWorld world = readHead(database, path).world;
        return WorldSummary{.seed = world.seed.value_or(0),
                            .hours = world.hours,
                            .chunks = database.value("SELECT count(*) FROM chunks").toInt()};
    });
}

void moveWorld(const std::string& from, const std::string& to) {
    located({from}, [&] {
        const auto lock = lockFor(resolved(from));
        acquire(*lock);
        if (isPresent(to)) {
            throw Error("there is a world of that name already");
        }
        std::error_code problem;
        fs::remove(to + journalSuffix, problem);
        // A journal belongs with its file at every moment, so it is copied before the move.
        if (isPresent(from + journalSuffix)) {
            fs::copy_file(from + journalSuffix, to + journalSuffix, problem);
        }
        if (!problem) {
            fs::rename(from, to, problem);
        }
        if (problem) {
            throw Error("cannot be renamed: " + lower(problem.message()));
        }
        fs::remove(from + journalSuffix, problem);
    });
}

void removeWorld(const std::string& path) {
    located({path}, [&] {
        const auto lock = lockFor(resolved(path));
        acquire(*lock);
        std::error_code problem;
        fs::remove(path, problem);
        if (problem) {
            throw Error("cannot be deleted: " + lower(problem.message()));
        }
        fs::remove(path + journalSuffix, problem);
    });
}

WorldStore::WorldStore(std::string path, int seed)
    : path_(std::move(path)), target_(resolved(path_)), lock_(lockFor(target_)) {
    if (path_.empty()) {
        throw Error("a world needs the name of a file");
    }
    if (std::error_code problem; !fs::is_directory(folderOf(path_), problem)) {
        throw Error({path_}, "there is no such folder");
    }
    located({path_}, [&] { acquire(*lock_); });
    if (isPresent(path_)) {
        stored_ = readContents(path_);
    } else {
        stored_.world.seed = seed;
    }
}

WorldStore::~WorldStore() = default;

int WorldStore::save(const SavedWorld& world) {
    if (world.seed != stored_.world.seed) {
        throw std::logic_error("a world keeps its seed");
    }
    const bool present = isPresent(target_);
    if (present && encodePlay(world) == encodePlay(stored_.world) &&
        voxel::fingerprintOf(world.chunks) == voxel::fingerprintOf(stored_.world.chunks) &&
        stored_.checksum != 0) {
        return 0;
    }
    try {
        requireChunkCount(std::ssize(world.chunks));
        acquire(*lock_);
        Contents next{.world = world};
        const int written = present ? update(target_, stored_, next) : create(target_, next);
        stored_ = std::move(next);
        return written;
    } catch (const Error& error) {
        throw Error({path_}, concat("cannot be saved: ", error.what()));
    }
}

} // namespace pinhole
