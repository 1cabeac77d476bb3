// A world is never lost.
#include "assets/library.h"
#include "assets/world_codec.h"
#include "assets/world_database.h"
#include "assets/world_saver.h"
#include "assets/world_shelf.h"
#include "core/files.h"
#include "tests/support/test.h"
#include "voxel/world.h"

#include <QDir>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>

using namespace pinhole;
using namespace pinhole::test;
using voxel::SavedWorld;

namespace {

constexpr int seed = 77;

/// Its first `count` blocks are noise, which does not compress.
std::shared_ptr<const voxel::PackedChunk> noisyChunk(int key, int count) {
    std::minstd_rand random(key + 1);
    const auto chunk = std::make_unique<voxel::Chunk>();
    const auto kinds = voxel::blocks::kinds();
    std::generate_n(chunk->blocks.begin(), count,
                    [&] { return kinds[random() % kinds.size()].block; });
    return std::make_shared<const voxel::PackedChunk>(*chunk);
}

/// Every part of it depends on `turn`, which `hours` gives away.
SavedWorld worldOfTurn(int turn, int chunks = 6, int noise = 6000) {
    SavedWorld world;
    world.seed = seed;
    world.hours = turn;
    world.player = {.position = {-999'999'999.123456 + turn, 70.1, 1.0 / 3},
                    .yaw = -12.5,
                    .pitch = 0.1 * turn,
                    .flying = true,
                    .health = 7,
                    .slot = 4,
                    .tallies = {{"dug", turn}, {"it's \"λ\"", -1}}};
    for (int i = 0; i < chunks; ++i) {
        world.chunks[{i - 2, -62'500'000 + i}] = noisyChunk(1000 * turn + i, noise);
    }
    return world;
}

bool same(const SavedWorld& a, const SavedWorld& b) {
    const auto blocksOf = [](const voxel::PackedChunk& packed) {
        auto chunk = std::make_unique<voxel::Chunk>();
        packed.unpackInto(*chunk);
        return chunk;
    };
    return a.seed == b.seed && a.hours == b.hours && a.player == b.player &&
           a.chunks.size() == b.chunks.size() &&
           std::ranges::all_of(a.chunks, [&](const auto& row) {
               return b.chunks.contains(row.first) &&
                      blocksOf(*row.second)->blocks == blocksOf(*b.chunks.at(row.first))->blocks;
           });
}

std::string bytesOf(const std::string& path) {
    return readFile(path, 64 * mebibyte);
}

bool exists(const std::string& path) {
    return QFile::exists(QString::fromStdString(path));
}

/// Runs `work` in a process of its own, whose status is what it returns.
pid_t spawn(const std::function<int()>& work) {
    const pid_t child = fork();
    if (child < 0) {
        throw std::runtime_error("no process can be started");
    }
    if (child == 0) {
        int status = 1;
        errorFrom([&] { status = work(); });
        _exit(status);
    }
    return child;
}

/// The exit status, or less than 0 for a signal.
int outcomeOf(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

/// Writes past this size then fail, as on a full disk.
void limitFiles(rlim_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace

class WorldStoreTest : public QObject {
    Q_OBJECT

    std::string saved(const std::string& name, const SavedWorld& world = worldOfTurn(1)) {
        const std::string path = scratch_.path(name);
        WorldStore(path, seed).save(world);
        return path;
    }

    static void expectRefused(const std::string& path, const std::string& cause) {
        const std::string before = bytesOf(path);
        const std::string message = errorFrom([&] { WorldStore(path, seed).save(worldOfTurn(2)); });
        VERIFY_CONTAINS(message, path + ": ");
        VERIFY_CONTAINS(message, cause);
        QCOMPARE(errorFrom([&] { readWorld(path); }), message);
        QVERIFY(bytesOf(path) == before);
    }

    Scratch scratch_;

private slots:
    void allComesBackUnderAnyName() {
        for (const char* name : {"a.world", "plain", ":memory:", "it's ?x=1 %41 κόσμος.db"}) {
            Scratch folder;
            WorldStore(folder.path() + "/" + name, seed).save(worldOfTurn(3));
            QVERIFY(same(WorldStore(folder.path() + "/" + name, seed + 1).world(), worldOfTurn(3)));
            QCOMPARE(QDir(QString::fromStdString(folder.path())).entryList(QDir::Files),
                     QStringList{name});
        }
    }

    void theFirstFormatStillOpens() {
        const SavedWorld world = readWorld(checkoutPath("tests/samples/worlds/first.world"));
        const voxel::SavedPlayer player = world.player.value_or(voxel::SavedPlayer());
        QCOMPARE(world.seed, 2024);
        QCOMPARE(world.hours, 17.5);
        QVERIFY(player.position == dvec3(-40.5, 120, 8.25) && player.flying);
        QVERIFY(player.yaw == 30 && player.slot == 3);
        const voxel::World blocks(2024, world.chunks);
        QCOMPARE((blocks[{-41, 118, 8}]), voxel::blocks::bricks);
        QCOMPARE((blocks[{1'000'000, 200, -1'000'000}]), voxel::blocks::glass);
    }

    void onlyChangedChunksAreWritten() {
        WorldStore store(scratch_.path("changes"), seed);
        QVERIFY(!exists(store.path()));
        SavedWorld world = worldOfTurn(1);
        QCOMPARE(store.save(world), 6);
        world.hours = 5;
        QCOMPARE(store.save(world), 0);
        world.chunks.erase(world.chunks.begin());
        world.chunks.begin()->second = noisyChunk(5, 10);
        world.chunks[{9, 9}] = noisyChunk(6, 10);
        QCOMPARE(store.save(world), 2);
        QVERIFY(same(readWorld(store.path()), world));

        QVERIFY(QFile::remove(QString::fromStdString(store.path())));
        QCOMPARE(store.save(world), 6);
        QVERIFY(same(readWorld(store.path()), world));
    }

    void aKillAtAnyMomentLeavesOneWholeSave() {
        const std::string path = saved("killed");
        int duringSaves = 0;
        for (int round = 0; round < 300 && duringSaves < 12; ++round) {
            const auto before = static_cast<int>(readWorld(path).hours);
            const pid_t child = spawn([&]() -> int {
                WorldStore store(path, seed);
                for (int turn = before + 1;; ++turn) {
                    store.save(worldOfTurn(turn));
                }
            });
            // The journal is there just while a save is under way.
            const QDeadlineTimer deadline(20'000);
            while (!exists(path + "-journal") && !deadline.hasExpired()) {
                usleep(50);
            }
            usleep(round % 12 * 300);
            kill(child, SIGKILL);
            QCOMPARE(outcomeOf(child), -SIGKILL);
            duringSaves += exists(path + "-journal") ? 1 : 0;

            WorldStore store(path, seed); // and the dead process's lock does not count
            const auto after = static_cast<int>(store.world().hours);
            QVERIFY(after >= before);
            QVERIFY(same(store.world(), worldOfTurn(after)));
            store.save(worldOfTurn(after + 1));
        }
        QCOMPARE(duringSaves, 12);
    }

    /// The system ends the process at the very write that passes a size.
    void aKillWithTheFileHalfWrittenIsTakenBack() {
        const auto killedAt = [](const std::string& path, rlim_t size) {
            return outcomeOf(spawn([&] {
                WorldStore store(path, seed);
                limitFiles(size);
                std::ignore = std::signal(SIGXFSZ, [](int) { std::ignore = raise(SIGKILL); });
                return store.save(worldOfTurn(2, 40));
            }));
        };
        const std::string path = saved("torn");
        const std::string before = bytesOf(path);
        QCOMPARE(killedAt(path, 2 * before.size()), -SIGKILL);
        QVERIFY(bytesOf(path) != before);
        moveWorld(path, path + "2");
        QVERIFY(same(WorldStore(path + "2", seed).world(), worldOfTurn(1)));

        QCOMPARE(killedAt(path, 9000), -SIGKILL);
        QVERIFY(!exists(path));
        QVERIFY(same(readWorld(saved("torn")), worldOfTurn(1)));
    }

    void aFullDiskLeavesTheLastSave() {
        const std::string path = saved("full");
        const SavedWorld larger = worldOfTurn(2, 40);
        for (rlim_t room = 0; room < 140'000; room += 9973) {
            QCOMPARE(outcomeOf(spawn([&] {
                         limitFiles(room);
                         const std::string message =
                             errorFrom([&] { WorldStore(path, seed).save(larger); });
                         return message.find("the disk is full") != std::string::npos ? 0 : 2;
                     })),
                     0);
            QVERIFY(same(readWorld(path), worldOfTurn(1)));
        }
    }

    void theSaverTriesAgainByItself() {
        const std::string path = saved("retried");
        QCOMPARE(outcomeOf(spawn([&] {
                     std::atomic<bool> recovered = false;
                     WorldSaver saver(path, seed, [&](const std::string& problem) {
                         recovered = problem.empty();
                     });
                     limitFiles(70'000);
                     saver.save(worldOfTurn(2, 40));
                     if (saver.finish().empty() || !same(saver.latest(), worldOfTurn(2, 40))) {
                         return 2;
                     }
                     limitFiles(RLIM_INFINITY);
                     for (const QDeadlineTimer end(30'000); !recovered && !end.hasExpired();) {
                         usleep(10'000);
                     }
                     return recovered ? 0 : 3;
                 })),
                 0);
        QVERIFY(same(readWorld(path), worldOfTurn(2, 40)));
    }

    void aSecondInstanceIsRefused() {
        const std::string path = saved("held");
        const std::string link = scratch_.path("link");
        QVERIFY(QFile::link(QString::fromStdString(path), QString::fromStdString(link)));
        WorldStore first(path, seed);
        for (const std::function<void()>& second : std::vector<std::function<void()>>{
                 [&] { WorldStore(path, seed).save(worldOfTurn(9)); },
                 [&] { WorldStore(link, seed).save(worldOfTurn(9)); }, [&] { removeWorld(path); },
                 [&] { moveWorld(path, path + "2"); }}) {
            QCOMPARE(outcomeOf(spawn([&] {
                         return errorFrom(second).find("open in another") != std::string::npos ? 0
                                                                                               : 2;
                     })),
                     0);
        }
        first.save(worldOfTurn(2));
        QVERIFY(same(readWorld(path), worldOfTurn(2)));

        // Even with the lock taken away, neither writes over the other.
        QVERIFY(QFile::remove(QString::fromStdString(path + "-lock")));
        WorldStore(path, seed).save(worldOfTurn(3));
        VERIFY_CONTAINS(errorFrom([&] { first.save(worldOfTurn(4)); }), "has changed the file");
        QVERIFY(same(readWorld(path), worldOfTurn(3)));
    }

    void whatIsNotAWorldIsLeftAlone() {
        expectRefused(scratch_.write("empty", ""), "empty");
        expectRefused(scratch_.write("letter", std::string(500, 'x')), "not a Pinhole world");
        const std::string other = scratch_.path("other");
        {
            WorldDatabase database(other);
            database.execute("PRAGMA journal_mode = WAL");
            database.execute("PRAGMA user_version = 1");
            database.execute("CREATE TABLE world (country TEXT)");
        }
        expectRefused(other, "an SQLite database, but not a Pinhole world");
        VERIFY_CONTAINS(errorFrom([&] { WorldStore(scratch_.path("no/x"), seed); }),
                        "no such folder");
        VERIFY_CONTAINS(errorFrom([&] { WorldStore(scratch_.path("."), seed); }),
                        "folder, not a file");
    }

    void aLaterOrAlteredWorldIsLeftAlone() {
        int count = 0;
        for (const auto& [change, cause] :
             {std::pair("PRAGMA user_version = 2", "format version 2 and needs a newer"),
              {"UPDATE world SET generator = 2", "generator version 2 and needs a newer"},
              {"UPDATE world SET seed = 78", "damaged"},
              {"UPDATE world SET play = '{\"hours\":1}'", "damaged"},
              {"UPDATE chunks SET x = 50 WHERE x = 0", "chunk 50,"},
              {"DELETE FROM chunks WHERE x = 0", "damaged"},
              {"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 250000) "
               "INSERT INTO chunks SELECT i, 999, '', 0 FROM n",
               "edited chunks, and the limit is 250000"},
              {"DELETE FROM world", "damaged"},
              {"DROP TABLE chunks", "damaged"}}) {
            const std::string path = saved(concat("altered", ++count));
            WorldDatabase(path).execute(change);
            expectRefused(path, cause);
        }
        SavedWorld later = worldOfTurn(1);
        const auto chunk = std::make_unique<voxel::Chunk>();
        chunk->blocks.back() = 126;
        later.chunks[{1, 2}] = std::make_shared<const voxel::PackedChunk>(*chunk);
        expectRefused(saved("later", later), "chunk 1,2 holds the unknown block number 126");
    }

    void aFileCutAnywhereIsLeftAlone() {
        const std::string whole = bytesOf(saved("whole"));
        for (size_t cut = 1; cut < whole.size() - 20; cut = cut < 1024 ? 2 * cut : cut + 1024) {
            expectRefused(scratch_.write("cut", whole.substr(0, whole.size() - cut)), "damaged");
        }
        expectRefused(scratch_.write("cut", whole.substr(0, 50)), "cut short");
    }

    void aFlippedBitIsReportedOrHarmless() {
        const SavedWorld world = worldOfTurn(1, 3, 2000);
        const std::string whole = bytesOf(saved("unflipped", world));
        int reported = 0;
        for (size_t at = 0; at < whole.size(); at += at < 120 ? 1 : 23) {
            std::string bytes = whole;
            bytes[at] = static_cast<char>(bytes[at] ^ 1 << at % 8);
            const std::string path = scratch_.write("flipped", bytes);
            SavedWorld read = world;
            reported += errorFrom([&] { read = readWorld(path); }).starts_with(path) ? 1 : 0;
            QVERIFY2(same(read, world) && bytesOf(path) == bytes, concat("byte ", at).c_str());
        }
        QVERIFY(reported > 150); // the chunks alone have over 3500 bytes
    }

    void aStateCarriesAllOfIt() {
        AssetLibrary library;
        const SharedAsset read = library.load({SavedWorld::kind, saved("packed")});
        const std::string bytes = library.pack(SavedWorld::kind, *read);
        const SharedAsset back = library.unpack(SavedWorld::kind, bytes);
        QVERIFY(same(dynamic_cast<const SavedWorld&>(*back), worldOfTurn(1)));
        QCOMPARE(back->fingerprint, read->fingerprint);
        QVERIFY(back->fingerprint != sealed(worldOfTurn(2))->fingerprint);
        VERIFY_CONTAINS(errorFrom([&] {
                            std::ignore = library.unpack(SavedWorld::kind, bytes.substr(0, 900));
                        }),
                        "damaged");
    }

    void anyNameStaysTextOnTheShelf() {
        const WorldShelf shelf(scratch_.path("shelf"));
        const QStringList names{"../up",
                                ".hidden",
                                "50%41",
                                "<b>a&b</b>",
                                "x.world",
                                "Κόσμος 🌍",
                                QString(WorldShelf::longestName, u'界')};
        for (const QString& name : names) {
            WorldStore store(shelf.pathForNew(name), seed);
            store.save(store.world());
            QCOMPARE(folderOf(store.path()), scratch_.path("shelf"));
            QCOMPARE(WorldShelf::nameOf(store.path()), name);
            VERIFY_CONTAINS(errorFrom([&] { std::ignore = shelf.pathForNew(" " + name); }),
                            "already");
        }
        QCOMPARE(std::ssize(shelf.items()), names.size());
        QCOMPARE(shelf.freeName("50%41"), "50%41 2");
        VERIFY_CONTAINS(errorFrom([&] { std::ignore = shelf.pathForNew("  "); }), "needs a name");
    }
};

PINHOLE_TEST(WorldStoreTest, Needs::Nothing)
#include "world_store_test.moc"
