#include "assets/library.h"

#include "assets/model_archive.h"
#include "assets/model_file.h"
#include "assets/readers.h"
#include "core/error.h"
#include "core/text.h"
#include "geometry/shapes.h"

#include <QDir>
#include <QFile>

namespace pinhole {
namespace {

constexpr const char* presetFolder = ":/resources/models/";

struct ShapePreset {
    std::string_view name;
    Mesh (*make)();
};

constexpr auto shapePresets = std::to_array<ShapePreset>({
    {"cube", cube},
    {"sphere", [] { return sphere(); }},
    {"torus", [] { return torus(0.4F, 32, 16); }},
});

RawModel rawModelOf(const Mesh& shape) {
    const Mesh mesh = triangleList(shape);
    return {.positions = {mesh.positions.begin(), mesh.positions.end()},
            .normals = mesh.normals,
            .uvs = mesh.uvs,
            .faces = std::vector<RawModel::Face>(mesh.indices.size() / 3, {3, 0}),
            .corners = mesh.indices};
}

Model presetModel(const std::string& name) {
    Progress progress;
    const auto* shape = std::ranges::find(shapePresets, name, &ShapePreset::name);
    if (shape != shapePresets.end()) {
        return finishModel(rawModelOf(shape->make()), progress);
    }
    QFile file(QString::fromStdString(concat(presetFolder, name, ".obj")));
    file.open(QIODevice::ReadOnly);
    return finishModel(readObj(file.readAll().toStdString(), {.path = name, .progress = progress}),
                       progress);
}

void requireModelKind(std::string_view kind) {
    if (kind != Model::kind) {
        throw std::logic_error(concat("there is no reader for the kind ", kind));
    }
}

} // namespace

std::vector<std::string> AssetLibrary::presets(std::string_view kind) const {
    requireModelKind(kind);
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(presetFolder).entryInfoList({"*.obj"})) {
        names.push_back(file.completeBaseName().toStdString());
    }
    for (const ShapePreset& shape : shapePresets) {
        names.emplace_back(shape.name);
    }
    std::ranges::sort(names);
    return names;
}

std::shared_ptr<const Asset> AssetLibrary::load(const AssetRequest& request) {
    const std::vector<std::string> names = presets(request.kind);
    if (std::ranges::binary_search(names, request.path)) {
        const std::scoped_lock lock(presetsMutex_);
        std::shared_ptr<const Asset>& preset = presets_[request.path];
        if (!preset) {
            preset = std::make_shared<Model>(presetModel(request.path));
        }
        return preset;
    }
    if (request.path.find_first_of("./") == std::string::npos &&
        !QFileInfo::exists(QString::fromStdString(request.path))) {
        throw Error(concat(quote(request.path), " is neither a file nor a preset (",
                           join(names, ", "), ")"));
    }
    Progress progress;
    return std::make_shared<Model>(readModel({request.path, request.confinedTo, progress}));
}

std::string AssetLibrary::pack(const Asset& asset) const {
    return packModel(dynamic_cast<const Model&>(asset));
}

std::shared_ptr<const Asset> AssetLibrary::unpack(std::string_view kind,
                                                  std::string_view bytes) const {
    requireModelKind(kind);
    return std::make_shared<Model>(unpackModel(bytes));
}

} // namespace pinhole
