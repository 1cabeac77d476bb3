// The voxel world and Debian's Minetest take turns in windows of 1280×720: minetest_bench [PAIRS]
// Mesa's own counters, which it writes to files, time Minetest's frames and count its triangles.
#include "core/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>

using namespace pinhole;

namespace {

struct Scene {
    int radius = 15; ///< in chunks of 16 blocks
    bool shadows = false;
    bool reflections = false; ///< only Pinhole has them
};

struct Figures {
    double frameMilliseconds = 0;
    double fillSeconds = 0;
    double peakMebibytes = 0;
};

constexpr double timedSeconds = 8; // the last of Minetest's run

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void store(const QString& path, const std::string& text) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text.c_str()) < 0) {
        throw std::runtime_error(path.toStdString() + " cannot be written");
    }
}

std::vector<double> numbersIn(const QString& path) {
    std::vector<double> numbers;
    for (const QByteArray& line : contentsOf(path).trimmed().split('\n')) {
        numbers.push_back(line.toDouble());
    }
    return numbers;
}

/// A flying camera that stands still over grassland, at a fixed hour, with no network and no cap on
/// the frame rate.
void prepareMinetest(const QTemporaryDir& home, const Scene& scene) {
    const std::vector<std::pair<const char*, std::string>> settings{
        {"viewing_range", concat(16 * scene.radius)},
        {"max_block_generate_distance", concat(scene.radius + 1)},
        {"max_block_send_distance", concat(scene.radius + 1)},
        {"client_mapblock_limit", "-1"},
        {"enable_dynamic_shadows", scene.shadows ? "true" : "false"},
        {"screen_w", "1280"},
        {"screen_h", "720"},
        {"fps_max", "1000"},
        {"fps_max_unfocused", "1000"},
        {"fixed_map_seed", "42"},
        {"static_spawnpoint", "(-800, 43, -700)"},
        {"world_start_time", "9000"},
        {"time_speed", "0"},
        {"enable_weather", "false"},
        {"enable_damage", "false"},
        {"enable_sound", "false"},
        {"bind_address", "127.0.0.1"},
        {"enable_ipv6", "false"},
        {"update_last_checked", "disabled"}};
    std::string text;
    for (const auto& [key, value] : settings) {
        text += concat(key, " = ", value, "\n");
    }
    store(home.filePath("settings"), text);
    store(home.filePath("land/world.mt"), "gameid = minetest\n");
    store(home.filePath("land/worldmods/hover/init.lua"),
          "minetest.register_on_joinplayer(function(player)\n"
          "  player:set_physics_override({gravity = 0})\n"
          "  player:set_look_vertical(15 * math.pi / 180)\n"
          "  player:set_lighting({shadows = {intensity = 1 / 3}})\n"
          "end)\n");
}

Figures runMinetest(const Scene& scene) {
    const QTemporaryDir home;
    prepareMinetest(home, scene);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", home.path());
    environment.insert("GALLIUM_HUD", "frametime,primitives-generated");
    environment.insert("GALLIUM_HUD_PERIOD", "0");
    environment.insert("GALLIUM_HUD_VISIBLE", "false");
    environment.insert("GALLIUM_HUD_DUMP_DIR", home.path());
    QProcess game;
    game.setProcessEnvironment(environment);
    game.setProcessChannelMode(QProcess::MergedChannels);
    game.start("/usr/games/minetest",
               {"--go", "--world", home.filePath("land"), "--config", home.filePath("settings")});
    const int seconds = (scene.shadows ? 3 : 2) * scene.radius + 10;
    if (!game.waitForStarted() || game.waitForFinished(1000 * seconds)) {
        throw std::runtime_error("Minetest did not run: " + game.readAll().toStdString());
    }
    const QByteArray status = contentsOf(QString("/proc/%1/status").arg(game.processId()));
    const double peakKibibytes =
        status.mid(status.indexOf("VmHWM:")).simplified().split(' ').value(1).toDouble();
    game.terminate();
    game.waitForFinished();

    const std::vector<double> times = numbersIn(home.filePath("frametime_(ms)"));
    const std::vector<double> triangles = numbersIn(home.filePath("primitives_generated"));
    std::vector<double> ends(std::min(times.size(), triangles.size())); // of the frames, in ms
    std::partial_sum(times.begin(), times.begin() + std::ssize(ends), ends.begin());
    const auto first =
        std::ranges::lower_bound(ends, ends.back() - 1000 * timedSeconds) - ends.begin();
    const double full = median({triangles.begin() + first, triangles.end()});
    const auto filled =
        std::ranges::find_if(triangles, [&](double count) { return count >= 0.95 * full; }) -
        triangles.begin();
    if (full < 10'000 || filled >= first) {
        throw std::runtime_error("Minetest's view was not full in time");
    }
    return {median({times.begin() + first, times.end()}), ends.at(filled) / 1000,
            peakKibibytes / 1024};
}

Figures runPinhole(const Scene& scene) {
    const auto flag = [](bool on) { return QString(on ? "true" : "false"); };
    QProcess game;
    game.start(QCoreApplication::applicationDirPath() + "/../pinhole",
               {"bench", "voxel", "--window", "--json", "--set",
                QString("radius=%1").arg(scene.radius), "--set", "shadows=" + flag(scene.shadows),
                "--set", "reflections=" + flag(scene.reflections)});
    if (!game.waitForFinished(-1) || game.exitCode() != 0) {
        throw std::runtime_error(game.readAllStandardError().toStdString());
    }
    const QJsonObject result = QJsonDocument::fromJson(game.readAllStandardOutput()).object();
    return {result["median_ms"].toDouble(), result["fill_s"].toDouble(),
            result["rss_mib"].toDouble()};
}

void report(const std::vector<Figures>& ours, const std::vector<Figures>& peers, const char* name,
            double Figures::* figure) {
    std::array<std::vector<double>, 3> columns;
    for (size_t i = 0; i < ours.size(); ++i) {
        columns[0].push_back(ours[i].*figure);
        columns[1].push_back(peers[i].*figure);
        columns[2].push_back(ours[i].*figure / peers[i].*figure);
    }
    std::cout << concat("  ", name, ": ", roundedText(median(columns[0])), ", Minetest ",
                        roundedText(median(columns[1])), ", ratio ",
                        roundedText(median(columns[2])), "\n")
              << std::flush;
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const int pairs = std::max(QCoreApplication::arguments().value(1, "3").toInt(), 1);
    for (const Scene scene : {Scene{7}, {15}, {20}, {15, true}, {15, true, true}}) {
        std::vector<Figures> ours;
        std::vector<Figures> peers;
        for (int pair = 0; pair < pairs; ++pair) {
            peers.push_back(runMinetest(scene));
            ours.push_back(runPinhole(scene));
        }
        std::cout << concat("radius ", scene.radius, scene.shadows ? ", shadows" : "",
                            scene.reflections ? ", reflections" : "", "\n");
        report(ours, peers, "frame, ms", &Figures::frameMilliseconds);
        report(ours, peers, "filling the view, s", &Figures::fillSeconds);
        report(ours, peers, "peak memory, MiB", &Figures::peakMebibytes);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
