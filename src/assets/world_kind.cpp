#include "assets/kind.h"
#include "assets/world_codec.h"
#include "assets/world_store.h"
#include "voxel/terrain.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pinhole {
namespace {

using voxel::SavedWorld;

constexpr int archiveVersion = 1;

std::string packWorld(const Asset& asset) {
    const auto& world = dynamic_cast<const SavedWorld&>(asset);
    QJsonArray chunks;
    for (const auto& [place, chunk] : world.chunks) {
        const QByteArray blocks = QByteArray::fromStdString(encodeChunk(*chunk)).toBase64();
        chunks.append(QJsonArray{place.x, place.y, QString::fromLatin1(blocks)});
    }
    QJsonObject archive{{"version", archiveVersion},
                        {"generator", voxel::generatorVersion},
                        {"play", QString::fromStdString(encodePlay(world))},
                        {"chunks", chunks}};
    if (world.seed) {
        archive["seed"] = *world.seed;
    }
    return QJsonDocument(archive).toJson(QJsonDocument::Compact).toStdString();
}

SharedAsset unpackWorld(std::string_view bytes) {
    const QJsonObject archive =
        QJsonDocument::fromJson(QByteArrayView(bytes).toByteArray()).object();
    if (archive["version"] != archiveVersion) {
        throw Error("the stored world is damaged, or from a newer Pinhole");
    }
    requireGenerator(archive["generator"].toInteger());
    SavedWorld world;
    world.edited = true; // its file has moved on since, so a state can never just name it
    if (archive.contains("seed")) {
        world.seed = decodeSeed(archive["seed"].toInteger(-1));
    }
    decodePlay(archive["play"].toString().toStdString(), world);
    const QJsonArray chunks = archive["chunks"].toArray();
    requireChunkCount(chunks.size());
    for (const auto& item : chunks) {
        const QJsonArray chunk = item.toArray();
        const ivec2 place(chunk.at(0).toInt(), chunk.at(1).toInt());
        world.chunks[place] = decodeChunk(
            place, QByteArray::fromBase64(chunk.at(2).toString().toLatin1()).toStdString());
    }
    return sealed(std::move(world));
}

} // namespace

AssetKind worldKind() {
    return {
        .name = SavedWorld::kind,
        .extensions = {worldExtension},
        .presets = {std::string(SavedWorld::scratch)},
        .preset = [](const std::string& /*name*/) -> SharedAsset { return sealed({}); },
        .read = [](const AssetRequest& request, Progress& /*progress*/) -> SharedAsset {
            return sealed(readWorld(request.path));
        },
        .pack = packWorld,
        .unpack = unpackWorld,
    };
}

} // namespace pinhole
