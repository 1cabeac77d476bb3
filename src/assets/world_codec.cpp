#include "assets/world_codec.h"

#include "core/hash.h"
#include "core/text.h"
#include "voxel/world.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <zstd.h>

namespace pinhole {
namespace {

constexpr int compressionLevel = 3;

// Far beyond any play, and small enough that the game's arithmetic cannot overflow.
constexpr double farthest = 2.0 * voxel::worldReach;
constexpr double mostHours = 1e9;

double numberOf(const QJsonValue& json, double limit) {
    if (!json.isDouble() || std::abs(json.toDouble()) > limit) {
        throw worldDamage("the player or the time cannot be read");
    }
    return json.toDouble();
}

int countOf(const QJsonValue& json) {
    return static_cast<int>(numberOf(json, std::numeric_limits<int>::max()));
}

} // namespace

Error worldDamage(const std::string& cause) {
    return Error("the world is damaged: " + cause);
}

void requireGenerator(int64_t version) {
    if (version > voxel::generatorVersion) {
        throw Error(concat("this world's land is from generator version ", version,
                           " and needs a newer Pinhole; this one has ", voxel::generatorVersion));
    }
    if (version < 1) {
        throw worldDamage("it names no generator");
    }
}

void requireChunkCount(int64_t count) {
    if (count > maxEditedChunks) {
        throw Error(
            concat("the world has ", count, " edited chunks, and the limit is ", maxEditedChunks));
    }
}

int decodeSeed(int64_t seed) {
    if (seed < 0 || seed > std::numeric_limits<int>::max()) {
        throw worldDamage("its seed is out of range");
    }
    return static_cast<int>(seed);
}

std::string encodeChunk(const voxel::PackedChunk& chunk) {
    const auto plain = std::make_unique<voxel::Chunk>();
    chunk.unpackInto(*plain);
    std::string bytes(ZSTD_compressBound(plain->blocks.size()), '\0');
    const size_t size = ZSTD_compress(bytes.data(), bytes.size(), plain->blocks.data(),
                                      plain->blocks.size(), compressionLevel);
    if (ZSTD_isError(size) != 0) {
        throw Error(concat("a chunk cannot be compressed: ", ZSTD_getErrorName(size)));
    }
    bytes.resize(size);
    return bytes;
}

std::shared_ptr<const voxel::PackedChunk> decodeChunk(ivec2 place, std::string_view bytes) {
    const std::string name = concat("chunk ", place.x, ",", place.y);
    constexpr int reach = voxel::worldReach / voxel::chunkWidth;
    if (place != glm::clamp(place, -reach, reach)) {
        throw worldDamage(name + " lies outside the world");
    }
    const auto plain = std::make_unique<voxel::Chunk>();
    if (ZSTD_decompress(plain->blocks.data(), plain->blocks.size(), bytes.data(), bytes.size()) !=
        plain->blocks.size()) {
        throw worldDamage(name + " cannot be unpacked");
    }
    std::array<bool, 256> known{};
    for (const voxel::blocks::Kind& kind : voxel::blocks::kinds()) {
        known[kind.block] = true;
    }
    for (const voxel::Block block : plain->blocks) {
        if (!known[block]) {
            throw Error(concat(name, " holds the unknown block number ", int{block},
                               ": the world is damaged, or needs a newer Pinhole"));
        }
    }
    return std::make_shared<const voxel::PackedChunk>(*plain);
}

std::string encodePlay(const voxel::SavedWorld& world) {
    QJsonObject play{{"hours", world.hours}};
    if (const auto& player = world.player) {
        QJsonObject tallies;
        for (const auto& [name, count] : player->tallies) {
            tallies[QString::fromStdString(name)] = count;
        }
        const dvec3 at = player->position;
        play["player"] = QJsonObject{{"position", QJsonArray{at.x, at.y, at.z}},
                                     {"yaw", player->yaw},
                                     {"pitch", player->pitch},
                                     {"flying", player->flying},
                                     {"health", player->health},
                                     {"slot", player->slot},
                                     {"tallies", tallies}};
    }
    return QJsonDocument(play).toJson(QJsonDocument::Compact).toStdString();
}

void decodePlay(std::string_view json, voxel::SavedWorld& world) {
    const QJsonObject play = QJsonDocument::fromJson(QByteArrayView(json).toByteArray()).object();
    world.hours = numberOf(play["hours"], mostHours);
    if (!play.contains("player")) {
        return;
    }
    const QJsonValue stored = play["player"];
    const QJsonValue at = stored["position"];
    voxel::SavedPlayer player{.position = {numberOf(at[0], farthest), numberOf(at[1], farthest),
                                           numberOf(at[2], farthest)},
                              .yaw = numberOf(stored["yaw"], farthest),
                              .pitch = numberOf(stored["pitch"], farthest),
                              .flying = stored["flying"].toBool(),
                              .health = countOf(stored["health"]),
                              .slot = countOf(stored["slot"])};
    const QJsonObject tallies = stored["tallies"].toObject();
    for (const QString& name : tallies.keys()) {
        player.tallies[name.toStdString()] = countOf(tallies[name]);
    }
    world.player = std::move(player);
}

std::shared_ptr<const voxel::SavedWorld> sealed(voxel::SavedWorld world) {
    Hash hash;
    hash.add(world.seed.value_or(-1), voxel::fingerprintOf(world.chunks));
    hash.addText(encodePlay(world));
    world.fingerprint = hash.value();
    return std::make_shared<const voxel::SavedWorld>(std::move(world));
}

} // namespace pinhole
